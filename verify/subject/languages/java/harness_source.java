import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * A copy in memory of one of the user's files, from which parts that do not compile can be left
 * out. Nothing takes their place: a body becomes code that ends the process, and without a
 * declaration its users fail to compile in their turn. Every line keeps its number.
 */
final class Source extends SimpleJavaFileObject {
    private static final String LEFT_OUT = "It reached code that does not compile:";
    private static final String UNUSABLE = "java.lang.Void";

    private record Edit(int start, int end, String text) {}

    private final String name;
    private final Map<Tree, Edit> edits = new HashMap<>();
    private String text;
    private SourcePositions positions;
    private int removedConstructors;
    CompilationUnitTree unit;
    boolean parses;

    Source(String name) throws IOException {
        super(Path.of(name).toAbsolutePath().normalize().toUri(), Kind.SOURCE);
        this.name = name;
        byte[] bytes = Files.readAllBytes(Path.of(name));
        boolean isUtf16 = bytes.length > 0 && (bytes[0] & 0xFE) == 0xFE;
        text = new String(bytes, isUtf16 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8)
                   .replaceFirst("^\uFEFF", "");
        parse();
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    /** A public class may be in a file of any name. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind otherKind) {
        return !simpleName.endsWith("-info");
    }

    private void parse() throws IOException {
        var found = new DiagnosticCollector<JavaFileObject>();
        var task = (JavacTask)ToolProvider.getSystemJavaCompiler().getTask(
            null, null, found, List.of("-proc:none"), null, List.of(this));
        unit = task.parse().iterator().next();
        positions = Trees.instance(task).getSourcePositions();
        parses = found.getDiagnostics().stream().noneMatch(Build::isError);
    }

    int start(Tree tree) {
        return (int)positions.getStartPosition(unit, tree);
    }

    int end(Tree tree) {
        return (int)positions.getEndPosition(unit, tree);
    }

    boolean holds(Tree tree, long position) {
        return tree != null && start(tree) <= position && position < end(tree);
    }

    String packagePrefix() {
        return unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
    }

    List<ClassTree> classes() {
        return unit.getTypeDecls()
            .stream()
            .filter(ClassTree.class::isInstance)
            .map(ClassTree.class::cast)
            .toList();
    }

    /** Those of this name whose bodies have not been left out. */
    List<MethodTree> methodsNamed(String wanted) {
        List<MethodTree> found = new ArrayList<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void visitMethod(MethodTree method, Void unused) {
                if (method.getName().contentEquals(wanted) &&
                    !text.substring(start(method), end(method)).contains(LEFT_OUT)) {
                    found.add(method);
                }
                return null;
            }
        }.scan(unit, null);
        return found;
    }

    /** As the last member, where it sees all that is private. The semicolon is for an enum. */
    void addMember(ClassTree host, String member) throws IOException {
        edits.put(host, new Edit(end(host) - 1, end(host) - 1, ";" + member));
        applyEdits();
    }

    private void replace(Tree tree, int start, int end, String with) {
        String lineEnds = text.substring(start, end).replaceAll("[^\r\n]", "");
        edits.putIfAbsent(tree, new Edit(start, end, with + lineEnds));
    }

    private void replace(Tree tree, String with) {
        replace(tree, start(tree), end(tree), with);
    }

    /** Returns whether there were any. */
    boolean applyEdits() throws IOException {
        List<Edit> sorted = new ArrayList<>(edits.values());
        sorted.sort(Comparator.comparingInt(Edit::start).thenComparingInt(edit -> -edit.end()));
        edits.clear();
        var edited = new StringBuilder();
        int done = 0;
        for (Edit edit : sorted) {
            if (edit.start() >= done) {
                edited.append(text, done, edit.start()).append(edit.text());
                done = edit.end();
            }
        }
        edited.append(text, done, text.length());
        if (text.contentEquals(edited)) {
            return false;
        }
        text = edited.toString();
        parse();
        return true;
    }

    /** Plans to leave out the least part that holds the error, where that is safe. */
    void leaveOut(Diagnostic<?> error, String message) {
        if (!parses) {
            return;
        }
        for (ImportTree line : unit.getImports()) {
            // Lombok writes constructors, without which a class would seem to need no arguments.
            if (holds(line, error.getPosition()) && !line.toString().contains("lombok")) {
                replace(line, "");
            }
        }
        classes().forEach(type -> leaveOut(type, null, error, message));
    }

    private void leaveOut(Tree tree, ClassTree owner, Diagnostic<?> error, String message) {
        long at = error.getPosition();
        if (!holds(tree, at)) {
            return;
        }
        boolean lacksName = error.getCode().matches(".*(cant\\.resolve|doesnt\\.exist).*") ||
                            error.getMessage(null).contains(UNUSABLE);
        Tree annotation = firstAt(annotationsOf(tree), at);
        if (annotation != null) {
            replace(annotation, "");
        } else if (tree instanceof ClassTree type) {
            leaveOutOfClass(type, error, message, lacksName);
        } else if (tree instanceof MethodTree method && holds(method.getBody(), at)) {
            replace(method.getBody(), "{ " + stop(message) + " throw null; }");
        } else if (tree instanceof BlockTree block) {
            replace(block, (block.isStatic() ? "static " : "") + stop(message));
        } else if (tree instanceof MethodTree method && lacksName) {
            replace(method, method.getReturnType() == null ? uncallableConstructor(owner) : "");
        } else if (tree instanceof VariableTree field && lacksName &&
                   owner.getKind() == Tree.Kind.CLASS) {
            replace(tree, field.getType() instanceof PrimitiveTypeTree ? unusable(field, owner)
                                                                       : "");
        }
    }

    private void leaveOutOfClass(ClassTree type, Diagnostic<?> error, String message,
                                 boolean lacksName) {
        long at = error.getPosition();
        List<? extends Tree> interfaces = type.getImplementsClause();
        Tree member = firstAt(type.getMembers(), at);
        if (member != null) {
            // Fields that are declared together begin together, and the last one spans them all.
            type.getMembers()
                .stream()
                .filter(other -> start(other) == start(member))
                .forEach(other -> leaveOut(other, type, error, message));
        } else if (lacksName && firstAt(interfaces, at) != null) {
            int keyword = text.lastIndexOf("implements", start(interfaces.get(0)));
            boolean isLast = interfaces.size() == 1 && keyword > start(type);
            Tree missing = firstAt(interfaces, at);
            int index = interfaces.indexOf(missing);
            if (index > 0) {
                replace(type, end(interfaces.get(index - 1)), end(missing), "");
            } else if (isLast) {
                replace(type, keyword, end(missing), "");
            } else if (interfaces.size() > 1) {
                replace(type, start(missing), start(interfaces.get(1)), "");
            }
        } else if (lacksName) {
            replace(type, "");
        }
    }

    private Tree firstAt(List<? extends Tree> trees, long position) {
        return trees.stream().filter(tree -> holds(tree, position)).findFirst().orElse(null);
    }

    private static List<? extends AnnotationTree> annotationsOf(Tree tree) {
        if (tree instanceof MethodTree method) {
            List<AnnotationTree> all = new ArrayList<>(method.getModifiers().getAnnotations());
            method.getParameters().forEach(parameter -> all.addAll(annotationsOf(parameter)));
            return all;
        }
        if (tree instanceof VariableTree variable) {
            return variable.getModifiers().getAnnotations();
        }
        return tree instanceof ClassTree type ? type.getModifiers().getAnnotations() : List.of();
    }

    /** Without its name, a number's users might get an inherited or outer field in its place. */
    private String unusable(VariableTree field, ClassTree owner) {
        var names = owner.getMembers()
                        .stream()
                        .filter(member -> start(member) == start(field))
                        .map(member -> ((VariableTree)member).getName());
        return "static %s %s;".formatted(UNUSABLE, String.join(", ", names.toList()));
    }

    /** A class that lost its only constructor would gain one that sets nothing. */
    private String uncallableConstructor(ClassTree owner) {
        return "private %s(Void%s none) { throw null; }".formatted(
            owner.getSimpleName(), "[]".repeat(removedConstructors++));
    }

    /** A block. An exception would not do: the user's code might catch it, and go on. */
    private static String stop(String message) {
        String escaped = (LEFT_OUT + "\n" + message)
                             .replaceAll("[\\\\\"]", "\\\\$0")
                             .replaceAll("\\R", "\\\\n");
        // After the `if`, final fields count as set.
        return "{ java.lang.System.err.println(\"" + escaped + "\"); " +
            "java.lang.Runtime.getRuntime().halt(1); if (true) throw null; }";
    }
}
