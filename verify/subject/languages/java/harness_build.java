import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles the user's file in memory, and writes a jar for the workers. Its arguments are the jar,
 * the file, those of Worker.Task, and then the words of --cflags.
 */
final class Build extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private static final int MAX_ROUNDS = 20, SHOWN_ERRORS = 6;
    private static final List<Class<?>> HARNESS =
        List.of(Build.class, Source.class, Description.class, Worker.class, Answers.class);

    /** It goes into one of the user's classes. withFields is for a class with no constructor. */
    private static final String CALL = """
        public static final class HexhitCall implements java.util.concurrent.Callable<Object> {
            static <T> T withFields(T made, Object... namesAndValues) {
                try {
                    for (int i = 0; i < namesAndValues.length; i += 2) {
                        var field = made.getClass().getDeclaredField((String)namesAndValues[i]);
                        field.setAccessible(true);
                        field.set(made, namesAndValues[i + 1]);
                    }
                    return made;
                } catch (ReflectiveOperationException error) {
                    throw new IllegalStateException(error);
                }
            }
            public Object call() throws Exception {
                %s
                return new java.util.function.Function<double[], Object>() {
                    public Object apply(double[] hexhit_inputs) {
                        %s
                        try {
                            return (%s);
                        } catch (Exception hexhit_error) {
                            throw new java.lang.reflect.UndeclaredThrowableException(hexhit_error);
                        }
                    }
                };
            }
        }""";

    private final Worker.Task task;
    private final Source main;
    private final Map<URI, Source> sources = new LinkedHashMap<>();
    private final List<String> options = new ArrayList<>();
    private final Map<String, ByteArrayOutputStream> classFiles = new LinkedHashMap<>();
    private final List<String> errors = new ArrayList<>(); // those that matter most are first
    private String built = "";

    private Build(String path, Worker.Task task, List<String> flags) throws IOException {
        // It would complain of comments that are not UTF-8.
        super(ToolProvider.getSystemJavaCompiler().getStandardFileManager(
            ignored -> {}, null, StandardCharsets.UTF_8));
        this.task = task;
        main = new Source(path);
        sources.put(main.toUri(), main);
        fileManager.setLocation(StandardLocation.CLASS_PATH, List.of());
        fileManager.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of(sourceRoot()));
        options.addAll(List.of("-proc:none", "-parameters", "-nowarn", "-Xmaxerrs", "10000"));
        for (String flag : flags) {
            if (flag.endsWith(".java")) {
                var other = new Source(flag);
                sources.putIfAbsent(other.toUri(), other);
            } else {
                options.add(expandWildcards(flag));
            }
        }
    }

    /** The folder above those that the package names; or else the file's own. */
    private Path sourceRoot() {
        Path folder = Path.of(main.toUri()).getParent();
        Path names = Path.of(main.packagePrefix().replace('.', '/'));
        if (!folder.endsWith(names)) {
            return folder;
        }
        return folder.resolve("../".repeat(names.getNameCount())).normalize();
    }

    /** In a class path, lib/* means every jar there. The javac command does this, not its API. */
    private static String expandWildcards(String flag) {
        var expanded = new StringJoiner(":");
        for (String entry : flag.split(":", -1)) {
            File[] jars = entry.endsWith("/*") ? new File(entry).getParentFile().listFiles(
                                                     (folder, name) -> name.endsWith(".jar"))
                                               : null;
            for (Object found : jars == null ? new Object[] {entry} : jars) {
                expanded.add(found.toString());
            }
        }
        return expanded.toString();
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location location, String name,
                                               JavaFileObject.Kind kind, FileObject sibling) {
        return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
            @Override
            public OutputStream openOutputStream() {
                var bytes = new ByteArrayOutputStream();
                classFiles.put(name.replace('.', '/') + ".class", bytes);
                return bytes;
            }
        };
    }

    /** The code runs on the class path, even if its project is a module. */
    @Override
    public JavaFileObject getJavaFileForInput(Location location, String name,
                                              JavaFileObject.Kind kind) throws IOException {
        boolean isHidden = location == StandardLocation.SOURCE_PATH && name.equals("module-info");
        return isHidden ? null : super.getJavaFileForInput(location, name, kind);
    }

    static boolean isError(Diagnostic<?> diagnostic) {
        return diagnostic.getKind() == Diagnostic.Kind.ERROR;
    }

    /** How well a class serves to hold the expression: it should see the methods that it calls. */
    private long scoreAsHost(ClassTree type) {
        String code = task.instance() + " " + task.expression();
        long called = Pattern.compile("[\\w$]+(?=\\s*\\()")
                          .matcher(task.expression())
                          .results()
                          .flatMap(name -> main.methodsNamed(name.group()).stream())
                          .filter(method -> main.holds(type, main.start(method)))
                          .count();
        boolean isNamed = List.of(code.split("[^\\w$]+")).contains(type.getSimpleName().toString());
        return 2 * Math.min(called, 1) + (isNamed ? 1 : 0);
    }

    /** The expression goes into its host only now, so that no error in it leaves anything out. */
    private void addCall() throws IOException {
        var inputs = new StringBuilder();
        for (String name : task.inputs()) {
            inputs.append("%s %s = (%1$s)hexhit_inputs[%d]; ".formatted(
                task.numberType(), name, task.inputs().indexOf(name)));
        }
        String instance =
            task.instance().isEmpty() ? "" : "var hexhit_instance = " + task.instance() + ";";
        ClassTree host = main.classes().stream().max(Comparator.comparingLong(this::scoreAsHost))
                             .orElseThrow(() -> new IllegalArgumentException("it holds no class"));
        built = main.packagePrefix() + host.getSimpleName() + "$HexhitCall";
        // On one line, so that the user's lines keep their numbers.
        String call = CALL.replace('\n', ' ').formatted(instance, inputs, task.expression());
        main.addMember(host, call);
    }

    /** Returns the errors. */
    private List<Diagnostic<? extends JavaFileObject>> compile() throws IOException {
        var found = new DiagnosticCollector<JavaFileObject>();
        var compiler = (JavacTask)ToolProvider.getSystemJavaCompiler().getTask(
            null, this, found, options, null, sources.values());
        classFiles.clear();
        compiler.analyze();
        var failures = found.getDiagnostics().stream().filter(Build::isError).toList();
        if (failures.isEmpty() && task.describes()) {
            built = new Description(compiler, main, task).toString();
        } else if (failures.isEmpty() && !built.isEmpty()) {
            compiler.generate();
            failures = found.getDiagnostics().stream().filter(Build::isError).toList();
        }
        return failures;
    }

    /** Leaves out what does not compile, until the rest does. Returns whether it came to that. */
    private boolean compileWhatCanBe() throws IOException {
        String wanted = task.describes() ? task.function().replaceAll(".*[.:]", "") : "";
        boolean hadWanted = !main.methodsNamed(wanted).isEmpty();
        for (int round = 0; round < MAX_ROUNDS; round++) {
            var failures = compile();
            if (failures.isEmpty()) {
                return true;
            }
            int known = sources.size();
            List<MethodTree> methods = main.methodsNamed(wanted);
            for (var failure : failures) {
                JavaFileObject file = failure.getSource();
                boolean isInWanted = file == main && methods.stream().anyMatch(
                    method -> main.holds(method, failure.getPosition()));
                errors.add(isInWanted ? 0 : errors.size(), failure.toString());
                if (file instanceof Source source) {
                    source.leaveOut(failure, failure.toString());
                } else if (file != null && file.getKind() == JavaFileObject.Kind.SOURCE &&
                           !sources.containsKey(file.toUri())) {
                    sources.put(file.toUri(), new Source(file.getName())); // for the next round
                }
            }
            boolean hasChanged = sources.size() > known;
            for (Source source : sources.values()) {
                hasChanged |= source.applyEdits();
            }
            if (!hasChanged) {
                errors.addAll(0, failures.stream().map(Object::toString).toList());
            }
            if (!hasChanged || (hadWanted && main.methodsNamed(wanted).isEmpty())) {
                break;
            }
        }
        return false;
    }

    private boolean run() throws IOException {
        if (!compileWhatCanBe()) {
            return false;
        }
        if (task.describes()) {
            return true;
        }
        addCall();
        var failures = compile();
        errors.addAll(0, failures.stream()
                             .map(failure -> "in the expression: " + failure.getMessage(null))
                             .toList());
        return failures.isEmpty();
    }

    private void writeJar(Path path) throws IOException {
        var classPath = new StringJoiner(" ");
        for (Path entry : fileManager.getLocationAsPaths(StandardLocation.CLASS_PATH)) {
            classPath.add(entry.toUri().toString());
        }
        var manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, classPath.toString());
        try (var jar = new JarOutputStream(Files.newOutputStream(path), manifest)) {
            jar.putNextEntry(new JarEntry(Worker.BUILT));
            jar.write(built.getBytes(StandardCharsets.UTF_8));
            for (var file : classFiles.entrySet()) {
                jar.putNextEntry(new JarEntry(file.getKey()));
                file.getValue().writeTo(jar);
            }
            for (Class<?> host : HARNESS) {
                for (Class<?> own : host.getNestMembers()) {
                    String name = own.getName().replace('.', '/') + ".class";
                    jar.putNextEntry(new JarEntry(name));
                    own.getClassLoader().getResourceAsStream(name).transferTo(jar);
                }
            }
        }
    }

    public static void main(String[] arguments) {
        List<String> rest = List.of(arguments).subList(2, arguments.length);
        try {
            var build = new Build(arguments[1], Worker.Task.of(rest),
                                  rest.subList(Worker.Task.ARGUMENT_COUNT, rest.size()));
            if (build.run()) {
                build.writeJar(Path.of(arguments[0]));
                return;
            }
            build.errors.stream().distinct().limit(SHOWN_ERRORS).forEach(System.err::println);
            if (build.errors.stream().anyMatch(error -> error.contains("does not exist"))) {
                System.err.println("To add a library, give --cflags \"-cp LIBRARY.jar\".");
            }
        } catch (IllegalArgumentException error) { // such as an unknown flag
            System.err.println(error.getMessage());
        } catch (IOException error) {
            System.err.println("cannot use " + error.getMessage());
        }
        System.exit(1);
    }
}
