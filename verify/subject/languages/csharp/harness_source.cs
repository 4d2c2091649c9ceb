namespace Hexhit {
    using System;
    using System.Collections.Generic;
    using System.IO;
    using System.Linq;
    using System.Text;
    using System.Text.RegularExpressions;

    /// A copy of one of the user's files, from which parts that do not compile can be left out.
    /// Nothing takes their place: a body becomes code that ends the process, and without a
    /// declaration its users fail to compile in their turn. Every line keeps its number.
    sealed class Source {
        const string LeftOut = "It reached code that does not compile:";
        const string NumberField = @"^((?!const )\w+ )*(float|double|int|long) \w+ =(?!>)";

        // The errors that say that a name is unknown, or that there is nothing to override.
        static readonly int[] LacksName = { 103, 115, 117, 234, 246, 426, 616, 1061, 1069 };

        struct Edit {
            public int From, To; // tokens
            public string Text;
        }

        public readonly string Name;
        public string Text { get; private set; }
        public Syntax Syntax { get; private set; }
        readonly List<Edit> edits = new List<Edit>();
        int removedConstructors;

        public Source(string name) {
            Name = name;
            SetText(Regex.Replace(File.ReadAllText(name), "\r\n?", "\n"));

            // Mono lacks `namespace A;`, and Syntax needs the braces.
            var scoped = Syntax.Root.Children.Find(
                child => child.Keyword == "namespace" && child.Body < 0);
            if (scoped != null) {
                Replace(scoped.End - 1, scoped.End, "{");
                ApplyEdits();
                SetText(Text + "\n}");
            }
        }

        public void SetText(string text) {
            Text = text;
            Syntax = new Syntax(text);
        }

        public bool IsAt(string path) => Path.GetFullPath(path) == Path.GetFullPath(Name);

        public IEnumerable<Declaration> Types => Syntax.Root.Descendants.Where(it => it.IsType);

        public string[] WordsOf(Declaration found) => Syntax.Words(found.Start, found.End);

        public string[] HeaderOf(Declaration found) =>
            Syntax.Words(found.Start, found.Body < 0 ? found.End : found.Body);

        /// Those of this name whose bodies have not been left out.
        public IEnumerable<Declaration> MethodsNamed(string name) =>
            Syntax.Root.Descendants.Where(
                found => found.HasParameters && found.Name == name &&
                         !WordsOf(found).Any(word => word.Contains(LeftOut)));

        /// The token at that place, or else the one before it.
        public int TokenAt(int line, int column) {
            int offset = Text.Split('\n').Take(line - 1).Sum(text => text.Length + 1);
            int token = Array.FindLastIndex(Syntax.Tokens, it => it.Index < offset + column);
            bool isOnEarlierLine = token < 0 || Syntax.Tokens[token].Index < offset;
            return isOnEarlierLine ? token + 1 : token;
        }

        public void InsertBefore(int token, string text) {
            int at = token < Syntax.Tokens.Length ? Syntax.Tokens[token].Index : Text.Length;
            SetText(Text.Insert(at, text));
        }

        void Replace(int from, int to, string text) {
            edits.Add(new Edit { From = from, To = to, Text = text });
        }

        /// Returns whether there were any. Only tokens go, so #if and #endif stay in pairs.
        public bool ApplyEdits() {
            var edited = new StringBuilder();
            int done = 0, next = 0; // a character, and a token
            foreach (var edit in edits.OrderBy(it => it.From).ThenByDescending(it => it.To)) {
                for (int at = edit.From < next ? edit.To : edit.From; at < edit.To; next = ++at) {
                    var token = Syntax.Tokens[at];
                    edited.Append(Text, done, token.Index - done);
                    edited.Append(at == edit.From ? edit.Text : "");
                    edited.Append(Regex.Replace(token.Value, "[^\n]+", ""));
                    done = token.Index + token.Length;
                }
            }
            edits.Clear();
            string text = edited.Append(Text, done, Text.Length - done).ToString();
            if (text == Text) {
                return false;
            }
            SetText(text);
            return true;
        }

        /// Plans to leave out the least part that holds the error, where that is safe.
        public void LeaveOut(int token, int code, string message) {
            var found = Syntax.Root.Descendants.LastOrDefault(it => it.Holds(token));
            if (found == null || found.Keyword == "namespace") {
                return;
            }
            bool isInBody = found.Keyword == "" && found.Body >= 0 && token >= found.Body;
            bool isAccessor = found.Parent.Keyword == "";
            if (isInBody && (found.HasParameters || isAccessor)) {
                Replace(found.Body, found.End, Stop(message));
            } else if (isInBody && Syntax[found.Body] == "=>") {
                Replace(found.Body, found.End, "{ get " + Stop(message) + " }");
            } else if (LacksName.Contains(code) || message.Contains("System.DBNull")) {
                LeaveOutDeclaration(found, token);
            }
        }

        void LeaveOutDeclaration(Declaration found, int token) {
            var header = HeaderOf(found);
            if (token < found.Start) {
                int attribute = found.Attributes;
                while (Syntax.After(attribute) <= token) {
                    attribute = Syntax.After(attribute);
                }
                Replace(attribute, Syntax.After(attribute), "");
            } else if (header.Contains("using") && header.Contains("=")) {
                // Without the alias, its name might mean another type.
                Replace(found.Start + Array.IndexOf(header, "=") + 1, found.End, "System.DBNull;");
            } else if (found.IsType && Regex.IsMatch(Syntax[token], "^I[A-Z]") &&
                       Syntax[token - 1] == "," && Syntax[token + 1] != "<") {
                Replace(token - 1, token + 1, ""); // an interface
            } else if (found.HasParameters && found.Name == found.Parent.Name) {
                // A class that lost its only constructor would gain one that sets nothing.
                string ranks = string.Concat(Enumerable.Repeat("[]", removedConstructors++));
                Replace(found.Attributes, found.End,
                        $"{found.Name}(System.DBNull{ranks} none) {{ throw null; }}");
            } else if (Regex.IsMatch(string.Join(" ", header), NumberField)) {
                // Without its name, its users might get an inherited or outer field in its place.
                Replace(found.Attributes, found.End, $"static System.DBNull {found.Name};");
            } else {
                Replace(found.Attributes, found.End, "");
            }
        }

        /// Not an exception, which the user's code might catch and go on from.
        static string Stop(string message) {
            string escaped = Regex.Replace(message, "[\\\\\"]", "\\$0");
            return $"{{ global::System.Console.Error.WriteLine(\"{LeftOut}\\n{escaped}\"); " +
                   "global::System.Environment.Exit(1); throw null; }";
        }
    }
}
