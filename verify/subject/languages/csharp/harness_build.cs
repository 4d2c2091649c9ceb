namespace Hexhit {
    using System;
    using System.Collections.Generic;
    using System.Diagnostics;
    using System.IO;
    using System.Linq;
    using System.Reflection;
    using System.Text.RegularExpressions;

    /// Compiles copies of the user's files into the harness's folder, for the workers.
    sealed class Build {
        const int MaxRounds = 20, ShownErrors = 6;

        // Mono counts columns only as far as "255+".
        static readonly Regex ErrorLine =
            new Regex(@"(?m)^(?:(.*)\((\d+),(\d+)\+?\): )?(error CS(\d+): .*)");

        // It goes into one of the user's types, where it sees all that is private. A call with
        // outputs that returns false has found no cell.
        const string Call = @"public static class HexhitCall {
            static bool HexhitRun(global::System.Func<bool> call) { return call(); }
            static bool HexhitRun(global::System.Action call) { call(); return true; }
            public static global::System.Func<double[], object> HexhitMake() {
                INSTANCE
                return hexhit_inputs => { INPUTS return RESULT; };
            }
        }";

        readonly Task task;
        readonly Source main;
        readonly List<Source> sources = new List<Source>();
        readonly List<string> options = new List<string>();
        readonly List<string> errors = new List<string>(); // those that matter most are first
        readonly string copies = Path.Combine(Worker.Folder, "sources");

        sealed class Error {
            public Source Source; // null unless it is in the user's text
            public int Token, Code;
            public string Message;
        }

        Build(Task task, string path, string[] flags) {
            this.task = task;
            sources.Add(main = new Source(path));
            foreach (string flag in flags) {
                string libraries = Regex.Match(flag, "^[-/]r(?:eference)?:(.*)").Groups[1].Value;
                foreach (string dll in libraries.Split(',').Where(File.Exists)) {
                    File.Copy(dll, Path.Combine(Worker.Folder, Path.GetFileName(dll)), true);
                }
                if (flag.StartsWith("-") || !flag.EndsWith(".cs")) {
                    options.Add(flag);
                } else if (!sources.Any(source => source.IsAt(flag))) {
                    sources.Add(new Source(flag));
                }
            }
            Neighbours.Add(sources, task.Expression);
            if (!sources.Any(source => source.Syntax.AllWords().Contains("UnityEngine"))) {
                sources.ForEach(AddImplicitUsings);
            } else if (!flags.Any(flag => Regex.IsMatch(flag, @"UnityEngine[\w.]*\.dll"))) {
                options.Add("-r:" + typeof(Build).Assembly.Location); // which has the stand-ins
            }
        }

        /// A project of today's .NET gives these to each of its files.
        static void AddImplicitUsings(Source source) {
            if (!source.Text.Contains("using System;") && source.Syntax[0] != "global") {
                source.InsertBefore(
                    0, "using System; using System.Collections.Generic; using System.Linq; ");
            }
        }

        /// The type that has most of what the expression names.
        Declaration ChooseHost() {
            var words = new Syntax(task.Instance + " " + task.Expression).AllWords();
            string wanted = LastPart(task.Function);
            return (from type in main.Types
                    where type.Body >= 0 && type.Keyword != "enum" && type.Keyword != "interface"
                    let header = main.HeaderOf(type)
                    where header.SkipWhile(word => word != type.Name).ElementAtOrDefault(1) != "<"
                    let named = type.Children.Where(it => it.Name != type.Name &&
                                                          words.Contains(it.Name)).ToList()
                    orderby named.Any(it => it.Name == wanted) descending,
                            named.Any(it => it.HasParameters) descending,
                            words.Contains(type.Name) descending, named.Count descending
                    select type).FirstOrDefault();
        }

        static string LastPart(string name) => Regex.Replace(name, ".*[.:]", "");

        void AddCall() {
            string inputs = string.Concat(task.Inputs.Select(
                (name, i) => $"var {name} = ({task.NumberType})hexhit_inputs[{i}]; "));
            string result = $"(object)({task.Expression}\n)";
            bool hasOutputs = new[] { "col", "row" }.All(
                name => Regex.IsMatch(task.Expression, $@"\b(out|ref)\s+{name}\b"));
            if (hasOutputs) {
                inputs += "int col = int.MinValue, row = int.MinValue;";
                result = $"HexhitRun(() => {task.Expression}\n) ? new[] {{ col, row }} : null";
            }
            var parts = new Dictionary<string, string> {
                ["INSTANCE"] = task.Instance == "" ? "" : $"var hexhit_instance = {task.Instance};",
                ["INPUTS"] = inputs,
                ["RESULT"] = result,
            };
            // On one line and without comments, so that the user's lines keep their numbers.
            string call = Regex.Replace(Call, "[A-Z]{6,}", it => parts[it.Value]);
            main.InsertBefore(ChooseHost()?.End - 1 ?? main.Syntax.Tokens.Length,
                              Syntax.OnOneLine(call));
        }

        /// A comma or a semicolon would cut its name in two.
        string CopyOf(Source source) => Path.Combine(
            copies, sources.IndexOf(source).ToString(),
            Regex.Replace(Path.GetFileName(source.Name), @"[^\w.-]", "_"));

        static string Quote(string word) =>
            "\"" + Regex.Replace(word, @"(\\*)(""|$)", "$1$1$2").Replace("\"", "\\\"") + "\"";

        /// Returns the errors.
        List<Error> Compile() {
            foreach (var source in sources) {
                Directory.CreateDirectory(Path.GetDirectoryName(CopyOf(source)));
                File.WriteAllText(CopyOf(source), source.Text);
            }
            string script = Environment.GetEnvironmentVariable("HEXHIT_SCRIPT");
            var words = new[] { "-c", "exec 2>&1\n" + script, "sh", "compile", "-target:library",
                                "-debug", "-optimize+", "-unsafe", "-warn:0",
                                "-out:" + Worker.SubjectPath };
            var start = new ProcessStartInfo("/bin/sh") {
                Arguments = string.Join(
                    " ", words.Concat(options).Concat(sources.Select(CopyOf)).Select(Quote)),
                UseShellExecute = false,
                RedirectStandardOutput = true,
            };
            using (var compiler = Process.Start(start)) {
                string printed = compiler.StandardOutput.ReadToEnd();
                compiler.WaitForExit();
                var found = ErrorLine.Matches(printed).Cast<Match>().Select(ReadError).ToList();
                if (compiler.ExitCode != 0 && found.Count == 0) {
                    found.Add(new Error { Message = printed });
                }
                return found;
            }
        }

        Error ReadError(Match found) {
            string file = found.Groups[1].Value, text = found.Groups[4].Value;
            var copy = Regex.Match(file, @"sources/(\d+)/[^/]*$");
            if (!copy.Success) {
                return new Error { Message = found.Value };
            }
            var source = sources[int.Parse(copy.Groups[1].Value)];
            int line = int.Parse(found.Groups[2].Value);
            int token = source.TokenAt(line, int.Parse(found.Groups[3].Value));
            if (source.Types.Any(type => type.Name == "HexhitCall" && type.Holds(token))) {
                return new Error { Message = "in the expression: " + text };
            }
            return new Error {
                Source = source,
                Token = token,
                Code = int.Parse(found.Groups[5].Value),
                Message = $"{source.Name}:{line}: {text}",
            };
        }

        /// Leaves out what does not compile, until the rest does. Returns whether it came to that.
        bool CompileWhatCanBe() {
            string wanted = task.Describes ? LastPart(task.Function) : null;
            bool hadWanted = main.MethodsNamed(wanted).Any();
            for (int round = 0; round < MaxRounds; round++) {
                var found = Compile();
                if (found.Count == 0) {
                    return true;
                }
                var methods = main.MethodsNamed(wanted).ToList();
                var worst = found.Where(error => error.Source == null || error.Source == main &&
                    methods.Any(it => it.Holds(error.Token))).ToList();
                errors.InsertRange(0, worst.Select(error => error.Message));
                errors.AddRange(found.Select(error => error.Message));
                found.ForEach(error => error.Source?.LeaveOut(error.Token, error.Code,
                                                              error.Message));
                if (sources.Count(source => source.ApplyEdits()) == 0) {
                    errors.InsertRange(0, found.Select(error => error.Message));
                    break;
                }
                if (hadWanted && !main.MethodsNamed(wanted).Any()) {
                    break;
                }
            }
            return false;
        }

        bool Run() {
            foreach (var source in sources.Where(source => File.Exists(CopyOf(source)))) {
                source.SetText(File.ReadAllText(CopyOf(source))); // as the last build left it
            }
            if (!task.Describes) {
                AddCall();
            }
            if (!CompileWhatCanBe()) {
                return false;
            }
            var subject = Assembly.LoadFrom(Worker.SubjectPath); // which runs none of it
            if (task.Describes) {
                File.WriteAllText(Worker.DescriptionPath,
                                  new Description(subject, main, task).ToString());
                return true;
            }
            var unset = Uses.UnsetUnityFields(Worker.FindCall(subject)).ToList();
            errors.Clear();
            errors.AddRange(unset.Select(
                field => $"It reads {field.DeclaringType.Name}.{field.Name}, which only Unity " +
                         "would set, in the editor or by Awake or Start. Set it in an --expr" +
                         (field.IsStatic ? "." : $", with new {field.DeclaringType.Name} " +
                                                 $"{{ {field.Name} = ... }}.")));
            return unset.Count == 0;
        }

        public static bool IsOfFile(Exception error) =>
            error is IOException || error is UnauthorizedAccessException;

        /// The arguments are the user's file, and then the words of --cflags.
        public static bool Run(Task task, string[] arguments) {
            try {
                var build = new Build(task, arguments[0], arguments.Skip(1).ToArray());
                if (build.Run()) {
                    return true;
                }
                Console.WriteLine(string.Join("\n", build.errors.Distinct().Take(ShownErrors)));
                if (build.errors.Any(error => Regex.IsMatch(error, "CS0(103|234|246)"))) {
                    Console.WriteLine("To add files or libraries, give " +
                                      "--cflags \"OTHER.cs -r:LIBRARY.dll\".");
                } else if (Type.GetType("Mono.Runtime") != null &&
                           build.errors.Any(error => error.Contains("error CS"))) {
                    Console.WriteLine("Mono knows C# 7. Newer code needs the .NET SDK.");
                }
            } catch (Exception error) when (IsOfFile(error)) {
                Console.WriteLine(error.Message);
            } catch (ReflectionTypeLoadException error) {
                Console.WriteLine(error.LoaderExceptions[0].Message);
            }
            return false;
        }
    }
}
