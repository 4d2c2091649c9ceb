namespace Hexhit {
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using System.Reflection;
    using System.Reflection.Emit;

    /// Finds, from its instructions, which fields and methods compiled code uses.
    static class Uses {
        struct Use {
            public OpCode Code;
            public MemberInfo Member;
        }

        static readonly Dictionary<short, OpCode> Codes = typeof(OpCodes).GetFields()
            .Select(field => (OpCode)field.GetValue(null)).ToDictionary(code => code.Value);

        static int OperandSize(OperandType type, byte[] bytes, int at) {
            switch (type) {
            case OperandType.InlineNone:
                return 0;
            case OperandType.ShortInlineBrTarget:
            case OperandType.ShortInlineI:
            case OperandType.ShortInlineVar:
                return 1;
            case OperandType.InlineVar:
                return 2;
            case OperandType.InlineI8:
            case OperandType.InlineR:
                return 8;
            case OperandType.InlineSwitch:
                return 4 + 4 * BitConverter.ToInt32(bytes, at);
            default:
                return 4;
            }
        }

        static IEnumerable<Use> Direct(MethodBase method) {
            var bytes = method.GetMethodBody()?.GetILAsByteArray() ?? new byte[0];
            for (int at = 0; at < bytes.Length;) {
                var code = Codes[(short)(bytes[at] == 0xFE ? 0xFE00 | bytes[at + 1] : bytes[at])];
                at += code.Size;
                if (code.OperandType == OperandType.InlineField ||
                    code.OperandType == OperandType.InlineMethod) {
                    var member = method.Module.ResolveMember(
                        BitConverter.ToInt32(bytes, at), method.DeclaringType.GetGenericArguments(),
                        method.IsGenericMethod ? method.GetGenericArguments() : null);
                    yield return new Use { Code = code, Member = member };
                }
                at += OperandSize(code.OperandType, bytes, at);
            }
        }

        /// By the method, and by all of the user's own that it leads to.
        static List<Use> All(MethodBase first) {
            var uses = new List<Use>();
            var methods = new List<MethodBase> { first };
            var seen = new HashSet<int> { first.MetadataToken };
            for (int i = 0; i < methods.Count; i++) {
                foreach (var use in Direct(methods[i])) {
                    uses.Add(use);
                    var next = new[] {
                        use.Member as MethodBase, use.Member.DeclaringType?.TypeInitializer
                    };
                    methods.AddRange(next.Where(method => method?.Module == first.Module &&
                                                          seen.Add(method.MetadataToken)));
                }
            }
            return uses;
        }

        /// The names of the tuple that the method's last call returns; or null.
        public static IList<string> TupleNames(MethodInfo method) {
            var last = Direct(method).LastOrDefault().Member as MethodInfo;
            var names = last?.ReturnParameter.GetCustomAttributesData().FirstOrDefault(
                attribute => attribute.AttributeType.Name == "TupleElementNamesAttribute");
            var listed = names?.ConstructorArguments[0].Value;
            return (listed as IEnumerable<CustomAttributeTypedArgument>)
                ?.Select(name => (string)name.Value).ToList();
        }

        /// Those that it reads, and that nothing sets here. Their zeros are not the game's values.
        public static IEnumerable<FieldInfo> UnsetUnityFields(MethodInfo method) {
            var uses = All(method).Where(
                use => use.Member is FieldInfo &&
                       use.Member.DeclaringType.IsSubclassOf(typeof(UnityEngine.Object)))
                .ToLookup(use => use.Code == OpCodes.Stfld || use.Code == OpCodes.Stsfld,
                          use => (FieldInfo)use.Member);
            return uses[false].Except(uses[true]);
        }
    }
}
