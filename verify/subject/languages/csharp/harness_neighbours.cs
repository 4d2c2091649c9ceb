namespace Hexhit {
    using System;
    using System.Collections.Generic;
    using System.IO;
    using System.Linq;

    /// Finds the files beside the user's that it needs.
    static class Neighbours {
        /// What other files can use of it: its types, and its extension methods.
        static IEnumerable<string> NamesGiven(Source source) =>
            from found in source.Syntax.Root.Descendants
            let header = string.Join(" ", source.HeaderOf(found))
            where found.IsType ? !found.Parent.IsType : header.Contains("( this ")
            select found.Name;

        static IEnumerable<string> PartialTypes(Source source) =>
            from type in source.Types
            where source.HeaderOf(type).Contains("partial")
            select type.Name;

        /// Null if it cannot be read, or has no size, as a pipe has none.
        static Source Read(string path) {
            try {
                return new FileInfo(path).Length > 0 ? new Source(path) : null;
            } catch (Exception error) when (Build.IsOfFile(error)) {
                return null;
            }
        }

        /// Adds each file of the same folder that gives a name which the sources use and lack. Of
        /// several that give it, only one that is called after it is taken.
        public static void Add(List<Source> sources, string expression) {
            string folder = Path.GetDirectoryName(sources[0].Name);
            var others = (from path in Directory.GetFiles(folder == "" ? "." : folder, "*.cs")
                          where !sources.Any(source => source.IsAt(path))
                          orderby path
                          select Read(Path.Combine(folder, Path.GetFileName(path))))
                .OfType<Source>().ToList();
            var givers = others.SelectMany(other => NamesGiven(other).Distinct().Select(
                                               name => new { name, other }))
                               .ToLookup(it => it.name, it => it.other);
            var given = new HashSet<string>(sources.SelectMany(NamesGiven));
            for (int i = 0; i < sources.Count; i++) {
                var used = sources[i].Syntax.AllWords();
                used.UnionWith(new Syntax(expression).AllWords());
                var partial = PartialTypes(sources[i]).ToList();
                foreach (string name in used.Where(givers.Contains)) {
                    var taken = givers[name].Where(other =>
                        partial.Contains(name) ? PartialTypes(other).Contains(name)
                        : !given.Contains(name) && (givers[name].Count() == 1 ||
                              Path.GetFileNameWithoutExtension(other.Name) == name));
                    foreach (var other in taken.Except(sources).ToList()) {
                        sources.Add(other);
                        given.UnionWith(NamesGiven(other));
                    }
                }
            }
        }
    }
}
