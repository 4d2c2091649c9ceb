import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.UndeclaredThrowableException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;

/** Answers for the user's classes, as subject/protocol.h describes. */
final class Worker {
    /** The arguments of add_harness_arguments, in subject/language.h. */
    record Task(String function, List<String> inputs, int numberSize, boolean answersCell,
                String cellFields, String instance, String expression) {
        static final int ARGUMENT_COUNT = 8;

        static Task of(List<String> arguments) {
            return new Task(arguments.get(0), List.of(arguments.get(2).split(",")),
                            Integer.parseInt(arguments.get(3)), arguments.get(4).equals("cell"),
                            arguments.get(5), arguments.get(6), arguments.get(7));
        }

        boolean describes() {
            return expression.isEmpty();
        }

        String numberType() {
            return numberSize == Float.BYTES ? "float" : "double";
        }
    }

    /** In the jar: the description, or else the name of the class that holds the expression. */
    static final String BUILT = "hexhit/built.txt";

    private static final int CHANNEL = 3;
    private static final int STARTED = 1, READY = 2, ANSWERS = 3, COMPLAINT = 4, DESCRIPTION = 6;
    private static final int HEADER_BYTES = 8, MAX_COMPLAINT = 3000, MAX_DESCRIPTION = 32768;
    private static final int SHOWN_FRAMES = 5;
    private static final long REPLY_NANOSECONDS = 20_000_000;

    private final Task task;
    private final DataInputStream requests;
    private final OutputStream replies;

    private Worker(Task task) throws ReflectiveOperationException {
        var constructor = FileDescriptor.class.getDeclaredConstructor(int.class);
        constructor.setAccessible(true);
        FileDescriptor channel = constructor.newInstance(CHANNEL);
        this.task = task;
        requests = new DataInputStream(new FileInputStream(channel));
        replies = new FileOutputStream(channel);
    }

    private static ByteBuffer buffer(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.nativeOrder());
    }

    private ByteBuffer read(int size) throws IOException {
        ByteBuffer bytes = buffer(size);
        requests.readFully(bytes.array());
        return bytes;
    }

    private void reply(int kind, byte[] body, int from, int size) throws IOException {
        replies.write(
            buffer(HEADER_BYTES + size).putInt(kind).putInt(size).put(body, from, size).array());
    }

    /** Returns when the next are due. */
    private long sendAnswers(ByteBuffer unsent) throws IOException {
        if (unsent.position() > 0) {
            reply(ANSWERS, unsent.array(), 0, unsent.position());
            unsent.clear();
        }
        return System.nanoTime() + REPLY_NANOSECONDS;
    }

    private void answerRequest(Function<double[], Object> call, Answers answers) throws Exception {
        int count = read(HEADER_BYTES).getInt(Integer.BYTES);
        int size = task.numberSize();
        double[] inputs = new double[task.inputs().size()];
        ByteBuffer columns = read(inputs.length * count * size);
        ByteBuffer unsent = buffer(count * 2 * Integer.BYTES);
        long nextReply = sendAnswers(unsent);
        try {
            for (int index = 0; index < count; index++) {
                for (int column = 0; column < inputs.length; column++) {
                    int at = (column * count + index) * size;
                    inputs[column] =
                        size == Float.BYTES ? columns.getFloat(at) : columns.getDouble(at);
                }
                Object result = call.apply(inputs);
                int[] answer = task.answersCell() ? answers.cellOf(result) : Answers.hitOf(result);
                unsent.putInt(answer[0]).putInt(answer[1]);
                if (System.nanoTime() - nextReply > 0) {
                    nextReply = sendAnswers(unsent);
                }
            }
        } finally {
            sendAnswers(unsent);
        }
    }

    /** Sends the description, or else evaluates the instance and returns the expression. */
    @SuppressWarnings("unchecked")
    private Function<double[], Object> load() throws Exception {
        byte[] built = ClassLoader.getSystemResourceAsStream(BUILT).readAllBytes();
        if (task.describes()) {
            for (int from = 0; from < built.length; from += MAX_DESCRIPTION) {
                reply(DESCRIPTION, built, from, Math.min(MAX_DESCRIPTION, built.length - from));
            }
            return null;
        }
        var constructor = Class.forName(new String(built, StandardCharsets.UTF_8)).getConstructor();
        return ((Callable<Function<double[], Object>>)constructor.newInstance()).call();
    }

    /** With the user's own frames. */
    private static String complaintOf(Throwable error, String stage) {
        if (error instanceof Answers.Unusable) {
            return error.getMessage();
        }
        if (error.getCause() != null && (error instanceof InvocationTargetException ||
                                         error instanceof UndeclaredThrowableException ||
                                         error instanceof ExceptionInInitializerError)) {
            return complaintOf(error.getCause(), stage);
        }
        var text = new StringBuilder("threw " + error + stage);
        Arrays.stream(error.getStackTrace())
            .filter(frame -> frame.getModuleName() == null)
            .filter(frame -> !frame.getClassName().matches("hexhit\\..*|.*\\$HexhitCall.*"))
            .limit(SHOWN_FRAMES)
            .forEach(frame -> text.append("\n  at ").append(frame));
        return text.toString();
    }

    private void serve() throws IOException {
        reply(STARTED, new byte[0], 0, 0);
        String stage = " while it was being loaded";
        try {
            Function<double[], Object> call = load();
            var answers = new Answers(task.cellFields());
            stage = "";
            reply(READY, new byte[1], 0, 1);
            while (true) { // until the verifier stops it
                answerRequest(call, answers);
            }
        } catch (Throwable error) {
            byte[] complaint = complaintOf(error, stage).getBytes(StandardCharsets.UTF_8);
            reply(COMPLAINT, complaint, 0, Math.min(complaint.length, MAX_COMPLAINT));
        }
    }

    public static void main(String[] arguments) throws Exception {
        new Worker(Task.of(List.of(arguments))).serve();
    }
}
