namespace Hexhit {
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using System.Reflection;
    using System.Text;
    using System.Text.RegularExpressions;

    /// Lists the file's methods and the types that they take, for subject/signature/.
    sealed class Description {
        const int MaxDepth = 3;
        const BindingFlags Members =
            BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

        // Each has its keyword, and its name in a description.
        static readonly Dictionary<Type, (string Keyword, string Kind)> Plain =
            new Dictionary<Type, (string, string)> {
                [typeof(double)] = ("double", "f64"), [typeof(float)] = ("float", "f32"),
                [typeof(int)] = ("int", "integer"), [typeof(long)] = ("long", "integer"),
                [typeof(short)] = ("short", "narrow"), [typeof(uint)] = ("uint", "narrow"),
                [typeof(bool)] = ("bool", "boolean"), [typeof(void)] = ("void", "void"),
            };

        readonly Task task;
        readonly string code; // the file's tokens, with spaces between
        readonly List<string> namespaces;
        readonly StringBuilder lines = new StringBuilder();
        readonly HashSet<string> typeNames = new HashSet<string>();
        readonly Queue<Action> pending = new Queue<Action>(); // each describes a type
        int depth;

        public Description(Assembly subject, Source source, Task task) {
            this.task = task;
            code = string.Join(" ", source.Syntax.Words(0, source.Syntax.Tokens.Length));
            namespaces = source.Syntax.Root.Descendants.Where(it => it.Keyword == "namespace")
                               .Select(it => it.FullName).ToList();
            var written = new HashSet<string>(source.Syntax.Root.Descendants.Select(
                found => found.FullName));
            foreach (var owner in subject.GetTypes().Where(type => !type.IsGenericType)) {
                var all = Members | BindingFlags.Static | BindingFlags.DeclaredOnly;
                foreach (var method in owner.GetMethods(all).Where(it => !it.IsGenericMethod)) {
                    string name = owner.FullName.Replace('+', '.') + "." + method.Name;
                    if (written.Contains(name)) {
                        AddFunction(name, method);
                    }
                }
            }
            while (pending.Count > 0) {
                pending.Dequeue()();
            }
        }

        public override string ToString() => lines.ToString();

        void Add(params string[] fields) {
            lines.Append(string.Join("\t", fields)).Append('\n');
        }

        static bool IsTuple(Type type) =>
            type.IsGenericType && type.Namespace == "System" && type.Name.Contains("Tuple`");

        /// As code in the user's file may spell it.
        string Spell(Type type) {
            if (Plain.ContainsKey(type)) {
                return Plain[type].Keyword;
            }
            if (type.HasElementType) {
                return Spell(type.GetElementType()) + (type.IsArray ? "[]" : "");
            }
            string name = Regex.Replace(type.Name, "`.*", "");
            if (type.IsGenericType) {
                string listed = string.Join(", ", type.GetGenericArguments().Select(Spell));
                if (name == "ValueTuple" || name == "Nullable") {
                    return name == "Nullable" ? listed + "?" : $"({listed})";
                }
                name += $"<{listed}>";
            }
            if (type.IsNested && !type.IsGenericParameter) {
                return Spell(type.DeclaringType) + "." + name;
            }
            string spaced = type.Namespace?.Replace(".", " . ");
            bool isInScope =
                spaced == null ||
                (namespaces.Count > 0 &&
                 namespaces.All(own => (own + ".").StartsWith(type.Namespace + "."))) ||
                (code.Contains($"using {spaced} ;") && !code.Contains($"{spaced} . {name} "));
            return isInScope ? name : type.Namespace + "." + name;
        }

        /// The type's name in the description. What can be made is described later.
        string KindOf(Type type) {
            if (Plain.ContainsKey(type)) {
                return Plain[type].Kind;
            }
            string name = Spell(type);
            int itsDepth = depth + 1;
            if (depth < MaxDepth && typeNames.Add(name)) {
                pending.Enqueue(() => {
                    depth = itsDepth;
                    Add("type", name);
                    AddMakers(type);
                });
            }
            return typeNames.Contains(name) ? name : "other";
        }

        /// C# widens a float by itself, but not past an overload that takes it.
        string FormOf(Type type, bool isExact) {
            bool widens = type == typeof(double) && !isExact;
            bool needsCast = type.IsPrimitive && type != typeof(bool) && !widens &&
                             Spell(type) != task.NumberType;
            return needsCast ? $"({Spell(type)})%" : "%";
        }

        static Type ValueType(ParameterInfo parameter) => parameter.ParameterType.IsByRef
            ? parameter.ParameterType.GetElementType() : parameter.ParameterType;

        static string ModeOf(ParameterInfo parameter) =>
            !parameter.ParameterType.IsByRef || parameter.IsIn ? ""
                                                               : parameter.IsOut ? "out " : "ref ";

        void AddParameter(ParameterInfo parameter) {
            var method = (MethodBase)parameter.Member;
            var type = ValueType(parameter);
            bool isRef = ModeOf(parameter) == "ref ";
            bool isOverloaded = method.DeclaringType
                .GetMember(method.Name, Members | BindingFlags.Static).OfType<MethodBase>()
                .Count(other => other.GetParameters().Length == method.GetParameters().Length) > 1;
            string form = FormOf(type, isRef || isOverloaded);
            Add("parameter", parameter.Name, KindOf(type),
                parameter.IsOptional ? "optional" : "required",
                isRef ? $"ref (new[] {{ {form} }})[0]" : form);
        }

        /// The parameters through which it gives a column and a row: by name, or else in order.
        ParameterInfo[] CellOutputs(MethodInfo method) {
            var outputs = method.GetParameters().Where(
                it => ModeOf(it) != "" && ValueType(it) == typeof(int)).ToList();
            var byName = outputs.ToLookup(it => Answers.PlainName(it.Name));
            bool hasInputs = method.GetParameters().Length > outputs.Count;
            var named = task.CellFields.FirstOrDefault(pair => pair.All(byName.Contains));
            var chosen = named != null && hasInputs ? named.Select(name => byName[name].First())
                                                    : outputs.Where(it => it.IsOut).Take(2);
            return task.AnswersCell && chosen.Count() == 2 ? chosen.ToArray()
                                                           : new ParameterInfo[0];
        }

        void AddFunction(string name, MethodInfo method) {
            var parameters = method.GetParameters();
            var cell = CellOutputs(method);
            var others = parameters.Where(it => ModeOf(it) == "out ").Except(cell).ToList();
            var result = Nullable.GetUnderlyingType(method.ReturnType) ?? method.ReturnType;
            string owner = method.IsStatic ? Spell(method.DeclaringType) : "@";
            string form = $"{owner}.{method.Name}(%)";

            // One output is the answer if the method returns none of its own.
            bool isTry = task.AnswersCell && result == typeof(bool);
            if (cell.Length == 0 && others.Count == 1 && (isTry || result == typeof(void))) {
                string output = "out_" + others[0].Name;
                form = isTry ? $"{form} ? (object){output} : null"
                             : $"new System.Func<object>(() => {{ {form}; return {output}; }})()";
                result = ValueType(others[0]);
            }
            string listed = string.Join(
                ", ", parameters.Select(it => $"{ModeOf(it)}{Spell(it.ParameterType)} {it.Name}"));
            Add("function", name,
                $"{(method.IsStatic ? "static " : "")}{Spell(method.ReturnType)} " +
                $"{method.Name}({listed})",
                form, cell.Length > 0 ? "void" : KindOf(result),
                method.IsStatic ? "" : KindOf(method.DeclaringType));
            foreach (var parameter in parameters) {
                int axis = Array.FindIndex(cell, it => it.Position == parameter.Position);
                if (axis >= 0 || ModeOf(parameter) == "out ") {
                    Add("parameter", parameter.Name, "other", "given",
                        axis < 0 ? $"out var out_{parameter.Name}"
                                 : ModeOf(parameter) + (axis == 0 ? "col" : "row"));
                } else {
                    AddParameter(parameter);
                }
            }
        }

        void AddElements(string form, IEnumerable<Type> elements) {
            Add("maker", form);
            foreach (var element in elements) {
                Add("parameter", "", KindOf(element), "required", FormOf(element, false));
            }
        }

        static bool IsVisible(MethodBase method) =>
            method != null && (method.IsPublic || (method.IsAssembly && IsUsers(method)));

        static bool IsUsers(MemberInfo member) =>
            member.Module.Assembly.Location == Worker.SubjectPath;

        void AddMakers(Type type) {
            string name = Spell(type);
            if (type.IsArray && type.GetArrayRank() == 1) {
                AddElements($"new {name} {{ % }}", Enumerable.Repeat(type.GetElementType(), 2));
                AddElements($"new {name} {{ % }}", Enumerable.Repeat(type.GetElementType(), 3));
            } else if (IsTuple(type)) {
                AddElements(type.IsValueType ? "(%)" : $"new {name}(%)",
                            type.GetGenericArguments());
            } else if (!type.IsAbstract && !type.IsEnum && !type.HasElementType &&
                       !Regex.IsMatch(type.Namespace ?? "", @"^System(?!\.Numerics|\.Drawing)")) {
                AddConstructors(type, name);
            }
        }

        void AddConstructors(Type type, string name) {
            var constructors = type.GetConstructors(Members).Where(
                it => IsVisible(it) && it.GetParameters().All(p => ModeOf(p) != "out ")).ToList();
            foreach (var constructor in constructors.OrderBy(it => -it.GetParameters().Length)) {
                Add("maker", $"new {name}(%)");
                Array.ForEach(constructor.GetParameters(), AddParameter);
            }
            if (!type.IsValueType && constructors.All(it => it.GetParameters().Length > 0)) {
                return;
            }
            var fields = from field in type.GetFields(Members)
                         where !field.IsInitOnly
                         where field.IsPublic || (field.IsAssembly && IsUsers(field))
                         select new { field.Name, Type = field.FieldType };
            var properties = from property in type.GetProperties(Members)
                             where IsVisible(property.SetMethod)
                             where property.GetIndexParameters().Length == 0
                             select new { property.Name, Type = property.PropertyType };
            var settable = fields.Concat(properties).ToList();
            if (settable.Count > 0) {
                Add("maker", $"new {name} {{ % }}");
            }
            foreach (var member in settable) {
                // A struct of zeros is no value of the user's, so it is never made from nothing.
                bool isNeeded = type.IsValueType && member == settable[0];
                Add("parameter", member.Name, KindOf(member.Type),
                    isNeeded ? "required" : "optional",
                    $"{member.Name} = {FormOf(member.Type, false)}");
            }
        }
    }
}
