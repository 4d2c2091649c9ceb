namespace Hexhit {
    using System;
    using System.Collections;
    using System.Collections.Generic;
    using System.Linq;
    using System.Reflection;
    using System.Text.RegularExpressions;

    /// Reads what the user's code returns as a cell or a hit.
    sealed class Answers {
        const BindingFlags Members =
            BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
        const int MaxShown = 200;
        const string CellPrefix = "(map|hex|grid|tile|cell)";

        sealed class Part {
            public string Name;
            public Type Type;
            public Func<object, object> Get;
        }

        /// How to read a type. Round is null unless its values are to be rounded first.
        sealed class Reader {
            public Part[] Parts;
            public MethodInfo Round;
        }

        readonly Task task;
        readonly IList<string> tupleNames;
        readonly Dictionary<Type, Reader> readers = new Dictionary<Type, Reader>();

        /// A tuple does not carry its own names. They are null if it has none.
        public Answers(Task task, IList<string> tupleNames) {
            this.task = task;
            this.tupleNames = tupleNames;
        }

        public void Read(object result, out int first, out int second) {
            if (task.AnswersCell) {
                ReadCell(result, out first, out second);
                return;
            }
            double number = result is bool ? Convert.ToDouble(result) : NumberOf(result);
            if (number != 0 && number != 1) {
                throw Unusable(result, "true or false");
            }
            first = (int)number;
            second = 0;
        }

        void ReadCell(object result, out int col, out int row) {
            col = row = int.MinValue;
            if (result == null) {
                return;
            }
            var round = ReaderOf(result).Round;
            if (round != null) {
                result = round.Invoke(result, null) ?? result; // it may round in place
            }
            var parts = ReaderOf(result).Parts;
            var values = result as IList ?? Array.ConvertAll(parts, part => part.Get(result));
            bool isCube = values.Count == 3 &&
                          NumberOf(values[0]) + NumberOf(values[1]) + NumberOf(values[2]) == 0;
            if (!(values.Count == 2 || isCube) || !IsWhole(values[0], out col) ||
                !IsWhole(values[1], out row)) {
                throw Unusable(parts.Length > 0 ? values : result,
                               "(col, row) in whole 32-bit numbers, or null,");
            }
        }

        static double NumberOf(object value) {
            var code = Convert.GetTypeCode(value);
            bool isNumber = code >= TypeCode.SByte && code <= TypeCode.Decimal && !(value is Enum);
            return isNumber ? Convert.ToDouble(value) : double.NaN;
        }

        static bool IsWhole(object value, out int whole) {
            double number = NumberOf(value);
            whole = (int)number;
            return whole == number;
        }

        static UnusableException Unusable(object result, string due) {
            var list = result as IList;
            string shown = list != null ? $"({string.Join(", ", list.Cast<object>())})"
                                        : $"{result ?? "null"}";
            shown = shown.Substring(0, Math.Min(shown.Length, MaxShown));
            return new UnusableException($"answered {shown}, where {due} is due");
        }

        /// Also of the field that holds a property, which is called <Name>k__BackingField.
        public static string PlainName(string name) =>
            Regex.Replace(name.ToLowerInvariant(),
                          "^<?_*(get|m_)?_*" + CellPrefix + "?|_|>.*", "");

        Reader ReaderOf(object result) {
            Reader reader;
            if (!readers.TryGetValue(result.GetType(), out reader)) {
                readers[result.GetType()] = reader = FindReader(result.GetType());
            }
            return reader;
        }

        /// Stored fields come before properties, which may work out a third axis, and names come
        /// before positions.
        Reader FindReader(Type type) {
            bool isTuple = Regex.IsMatch(type.FullName, @"^System\.(Value)?Tuple`");
            var fields = new List<Part>();
            for (var owner = type; owner != null; owner = owner.BaseType) {
                fields.AddRange(owner.GetFields(Members | BindingFlags.DeclaredOnly).Select(
                    field => new Part {
                        Name = field.Name, Type = field.FieldType, Get = field.GetValue
                    }));
            }
            for (int i = 0; isTuple && i < Math.Min(tupleNames?.Count ?? 0, fields.Count); i++) {
                fields[i].Name = tupleNames[i] ?? "";
            }
            var methods = type.GetMethods(Members)
                .Where(method => method.GetParameters().Length == 0 && !method.IsGenericMethod)
                .OrderBy(method => method.Name.Length)
                .ToList();
            var getters = methods.Select(method => new Part {
                Name = method.Name,
                Type = method.ReturnType,
                Get = owner => method.Invoke(owner, null)
            });
            var parts = ChoosePair(fields) ?? ChoosePair(fields.Concat(getters).ToList()) ??
                        (isTuple ? fields.ToArray() : new Part[0]);

            // Never x and y: a vector's Round() works on each axis alone.
            bool isFractional = parts.Length > 0 && PlainName(parts[0].Name) == "q" &&
                                Type.GetTypeCode(parts[0].Type) >= TypeCode.Single;
            var round = methods.Find(method => Regex.IsMatch(method.Name, "^round|Round|_round"));
            return new Reader { Parts = parts, Round = isFractional ? round : null };
        }

        Part[] ChoosePair(List<Part> parts) {
            // Beside gridX, a plain x is in pixels.
            var byName = parts.OrderBy(part => !Regex.IsMatch(part.Name, "(?i)" + CellPrefix))
                              .ThenBy(part => part.Name.Length)
                              .ToLookup(part => PlainName(part.Name));
            return task.CellFields.FirstOrDefault(pair => pair.All(byName.Contains))
                ?.Select(name => byName[name].First()).ToArray();
        }
    }
}
