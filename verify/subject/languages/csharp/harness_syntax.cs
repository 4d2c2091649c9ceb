namespace Hexhit {
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using System.Text.RegularExpressions;

    /// A namespace, a type, a member, an accessor or a `using` line. Its places count tokens.
    sealed class Declaration {
        public Declaration Parent;
        public readonly List<Declaration> Children = new List<Declaration>();
        public string Keyword = ""; // namespace, class, struct, record, interface or enum
        public string Name = "";
        public int Attributes, Start, End; // End is past its last token
        public int Body = -1; // where its { or => is
        public bool HasParameters;

        public bool IsType => Keyword != "" && Keyword != "namespace";

        public bool Holds(int token) => Attributes <= token && token < End;

        /// As reflection gives it, but with dots throughout.
        public string FullName => Parent?.Parent == null ? Name : Parent.FullName + "." + Name;

        public IEnumerable<Declaration> Descendants =>
            Children.SelectMany(child => new[] { child }.Concat(child.Descendants));
    }

    /// Finds where a file's declarations begin and end. The compiler judges all else.
    sealed class Syntax {
        static readonly Regex Lexeme = new Regex(
            @"(?<skipped>//.*|/\*[\s\S]*?\*/|^[ \t]*\#.*)
              | (?<raw>""{3,})[\s\S]*?\k<raw> | @\$?""(?:[^""]|"""")*""
              | ""(?:[^""\\\n]|\\.)*"" | '(?:[^'\\\n]|\\.)+' | \w+ | => | \S",
            RegexOptions.IgnorePatternWhitespace | RegexOptions.Multiline);
        static readonly string[] Keywords =
            "namespace class struct record interface enum".Split(' ');
        static readonly string[] Modifiers = ("public private protected internal static readonly " +
            "override virtual abstract sealed new unsafe async ref").Split(' ');

        public readonly Match[] Tokens;
        public readonly Declaration Root = new Declaration { Keyword = "namespace" };

        public Syntax(string text) {
            Tokens = Lexeme.Matches(text).Cast<Match>()
                           .Where(token => !token.Groups["skipped"].Success).ToArray();
            Root.End = Tokens.Length;
            ReadChildren(Root, 0, Tokens.Length);
        }

        public static string OnOneLine(string code) =>
            Lexeme.Replace(code, token => token.Groups["skipped"].Success ? " " : token.Value)
                  .Replace('\n', ' ');

        public string this[int at] => at >= 0 && at < Tokens.Length ? Tokens[at].Value : "";

        public string[] Words(int from, int to) =>
            Enumerable.Range(from, Math.Max(to - from, 0)).Select(at => this[at]).ToArray();

        public HashSet<string> AllWords() => new HashSet<string>(Words(0, Tokens.Length));

        /// Past this token, or if it opens a bracket, past the one that closes it.
        public int After(int at) {
            int depth = 0;
            do {
                char first = Tokens[at++].Value[0];
                depth += "([{".IndexOf(first) >= 0 ? 1 : ")]}".IndexOf(first) >= 0 ? -1 : 0;
            } while (depth > 0 && at < Tokens.Length);
            return at;
        }

        void ReadChildren(Declaration parent, int at, int end) {
            while (at < end) {
                var child = new Declaration { Parent = parent, Attributes = at };
                while (at < end && this[at] == "[") {
                    at = After(at);
                }
                child.Start = at;
                at = child.End = ReadRest(child, ReadHeader(child, end), end);
                parent.Children.Add(child);
            }
        }

        /// Returns where the header ends.
        int ReadHeader(Declaration found, int end) {
            int at = found.Start, angles = 0;
            bool isOperator = false;
            for (; at < end && !"{ => ;".Split(' ').Contains(this[at]); at = After(at)) {
                string word = this[at];
                isOperator |= word == "operator";
                if (word == "=" && !isOperator) {
                    break;
                }
                angles += isOperator ? 0 : word == "<" ? 1 : word == ">" ? -1 : 0;
                if (found.Keyword == "namespace") {
                    found.Name += word;
                } else if (found.Keyword != "" || found.HasParameters || angles > 0) {
                    continue;
                } else if (Keywords.Contains(word) && Regex.IsMatch(this[at + 1], @"^\w") &&
                           !Keywords.Contains(this[at + 1])) {
                    found.Keyword = word;
                    found.Name = word == "namespace" ? "" : this[at + 1];
                } else if (word == "(") {
                    found.HasParameters = found.Name != ""; // or else it is a tuple type
                } else if (Regex.IsMatch(word, @"^\w") && !Modifiers.Contains(word)) {
                    found.Name = word;
                }
            }
            return at;
        }

        /// Returns where the declaration ends.
        int ReadRest(Declaration found, int at, int end) {
            found.Body = at < end && (this[at] == "{" || this[at] == "=>") ? at : -1;
            if (at < end && this[at] == "{") {
                int after = After(at);
                if (!found.HasParameters && found.Keyword != "enum" &&
                    (found.Keyword != "" || found.Parent.IsType)) {
                    ReadChildren(found, at + 1, after - 1);
                }
                if (this[after] != "=") {
                    return after;
                }
                at = after; // a property's first value
            }
            while (at < end && this[at] != ";") {
                at = After(at);
            }
            return Math.Min(at + 1, end);
        }
    }
}
