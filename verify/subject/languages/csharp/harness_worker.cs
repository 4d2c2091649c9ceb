// The harness is in C# 7, without local functions, for Mono's compiler. Its files are joined into
// one, so each has its `using` lines inside its namespace.
namespace Hexhit {
    using System;
    using System.Diagnostics;
    using System.IO;
    using System.Linq;
    using System.Reflection;
    using System.Runtime.InteropServices;
    using System.Text;

    /// The arguments of add_harness_arguments, in subject/language.h.
    sealed class Task {
        public const int ArgumentCount = 8;
        public readonly string Function, Instance, Expression;
        public readonly string[] Inputs;
        public readonly string[][] CellFields;
        public readonly int NumberSize;
        public readonly bool AnswersCell;

        public Task(string[] arguments) {
            Function = arguments[0];
            Inputs = arguments[2].Split(',');
            NumberSize = int.Parse(arguments[3]);
            AnswersCell = arguments[4] == "cell";
            CellFields = arguments[5].Split(';').Select(pair => pair.Split(',')).ToArray();
            Instance = arguments[6];
            Expression = arguments[7];
        }

        public bool Describes => Expression == "";
        public string NumberType => NumberSize == sizeof(float) ? "float" : "double";
    }

    /// What is wrong with the user's code, in words that read on from its name.
    sealed class UnusableException : Exception {
        public UnusableException(string message) : base(message) {}
    }

    /// Answers for the user's code, as subject/protocol.h describes.
    static class Worker {
        public static readonly string Folder = AppDomain.CurrentDomain.BaseDirectory;
        public static readonly string SubjectPath = Path.Combine(Folder, "hexhit_subject.dll");
        public static readonly string DescriptionPath = Path.Combine(Folder, "description.txt");

        const int Channel = 3, Interrupted = 4;
        const int Started = 1, Ready = 2, AnswersReply = 3, Complaint = 4, DescriptionReply = 6;
        const int HeaderBytes = 8, AnswerBytes = 8, MaxComplaint = 3000, MaxDescription = 32768;
        const int ReplyMilliseconds = 20, ShownFrames = 5;

        // Mono makes no stream of a descriptor that it did not open.
        [DllImport("libc", SetLastError = true)]
        static extern IntPtr read(int fd, ref byte bytes, IntPtr count);
        [DllImport("libc", SetLastError = true)]
        static extern IntPtr write(int fd, ref byte bytes, IntPtr count);

        static byte[] Transfer(byte[] bytes, bool sends) {
            for (int done = 0; done < bytes.Length;) {
                var left = (IntPtr)(bytes.Length - done);
                int count = (int)(sends ? write(Channel, ref bytes[done], left)
                                        : read(Channel, ref bytes[done], left));
                if (count == 0 || (count < 0 && Marshal.GetLastWin32Error() != Interrupted)) {
                    Environment.Exit(1);
                }
                done += Math.Max(count, 0);
            }
            return bytes;
        }

        static void Reply(int kind, Array body, int from, int size) {
            var bytes = new byte[HeaderBytes + size];
            Buffer.BlockCopy(new[] { kind, size }, 0, bytes, 0, HeaderBytes);
            Buffer.BlockCopy(body, from, bytes, HeaderBytes, size);
            Transfer(bytes, true);
        }

        static void SendAnswers(int[] answers, int from, int to) {
            if (to > from) {
                Reply(AnswersReply, answers, from * AnswerBytes, (to - from) * AnswerBytes);
            }
        }

        static void AnswerRequest(Task task, Func<double[], object> call, Answers reader) {
            int count = BitConverter.ToInt32(Transfer(new byte[HeaderBytes], false), sizeof(int));
            var inputs = new double[task.Inputs.Length];
            var columns = Transfer(new byte[inputs.Length * count * task.NumberSize], false);
            var answers = new int[2 * count];
            var clock = Stopwatch.StartNew();
            int sent = 0, index = 0;
            try {
                while (index < count) {
                    for (int column = 0; column < inputs.Length; column++) {
                        int at = (column * count + index) * task.NumberSize;
                        inputs[column] = task.NumberSize == sizeof(float)
                            ? BitConverter.ToSingle(columns, at)
                            : BitConverter.ToDouble(columns, at);
                    }
                    reader.Read(call(inputs), out answers[2 * index], out answers[2 * index + 1]);
                    index++;
                    if (clock.ElapsedMilliseconds >= ReplyMilliseconds) {
                        SendAnswers(answers, sent, index);
                        sent = index;
                        clock.Restart();
                    }
                }
            } finally {
                SendAnswers(answers, sent, index);
            }
        }

        /// The method that evaluates the instance, and returns the expression.
        public static MethodInfo FindCall(Assembly subject) =>
            subject.GetTypes().Single(type => type.Name == "HexhitCall").GetMethod("HexhitMake");

        /// With the user's own frames.
        static string ComplaintOf(Exception error, string stage) {
            if (error is TargetInvocationException || error is TypeInitializationException) {
                return ComplaintOf(error.InnerException, stage);
            }
            if (error is UnusableException) {
                return error.Message;
            }
            var frames =
                from frame in new StackTrace(error, true).GetFrames() ?? new StackFrame[0]
                let method = frame.GetMethod()
                where frame.GetFileLineNumber() > 0 && method?.DeclaringType != null
                where !method.DeclaringType.FullName.Contains("HexhitCall")
                select $"\n  at {method.DeclaringType.Name}.{method.Name}" +
                       $"({Path.GetFileName(frame.GetFileName())}:{frame.GetFileLineNumber()})";
            return $"threw {error.GetType()}: {error.Message}{stage}" +
                   string.Concat(frames.Take(ShownFrames));
        }

        static void Serve(Task task) {
            Reply(Started, new byte[0], 0, 0);
            string stage = " while it was being loaded";
            try {
                if (task.Describes) {
                    var text = File.ReadAllBytes(DescriptionPath);
                    for (int at = 0; at < text.Length; at += MaxDescription) {
                        int size = Math.Min(MaxDescription, text.Length - at);
                        Reply(DescriptionReply, text, at, size);
                    }
                    Reply(Ready, new byte[1], 0, 1);
                    return;
                }
                var make = FindCall(Assembly.LoadFrom(SubjectPath));
                var call = (Func<double[], object>)make.Invoke(null, null);
                var reader = new Answers(task, Uses.TupleNames(call.Method));
                stage = "";
                Reply(Ready, new byte[1], 0, 1);
                while (true) { // until the verifier stops it
                    AnswerRequest(task, call, reader);
                }
            } catch (Exception error) {
                var complaint = Encoding.UTF8.GetBytes(ComplaintOf(error, stage));
                Reply(Complaint, complaint, 0, Math.Min(complaint.Length, MaxComplaint));
            }
        }

        /// The arguments are "serve" or "build", those of a Task, and for a build the user's file
        /// and the words of --cflags.
        static int Main(string[] arguments) {
            var task = new Task(arguments.Skip(1).ToArray());
            if (arguments[0] == "build") {
                return Build.Run(task, arguments.Skip(1 + Task.ArgumentCount).ToArray()) ? 0 : 1;
            }
            Serve(task);
            return 0;
        }
    }
}
