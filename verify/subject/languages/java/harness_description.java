import com.sun.source.tree.ClassTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Lists the file's methods and the types that they take, for subject/signature/ to plan a call. */
final class Description {
    private static final int MAX_DEPTH = 3;

    private record Pending(TypeMirror type, int depth) {}

    private final StringBuilder lines = new StringBuilder();
    private final List<Pending> pending = new ArrayList<>();
    private final Set<String> typeNames = new HashSet<>();
    private final String packagePrefix, numberType;
    private final List<TypeElement> ownClasses = new ArrayList<>();
    private int depth;

    Description(JavacTask compiler, Source source, Worker.Task task) {
        packagePrefix = source.packagePrefix();
        numberType = task.numberType();
        for (ClassTree type : source.classes()) {
            ownClasses.add(compiler.getElements().getTypeElement(packagePrefix +
                                                                 type.getSimpleName()));
        }
        for (int i = 0; i < ownClasses.size(); i++) {
            ownClasses.addAll(ElementFilter.typesIn(ownClasses.get(i).getEnclosedElements()));
        }
        for (TypeElement owner : ownClasses) {
            ElementFilter.methodsIn(owner.getEnclosedElements())
                .stream()
                .filter(method -> Trees.instance(compiler).getTree(method) != null) // as written
                .forEach(method -> addFunction(owner, method));
        }
        for (int i = 0; i < pending.size(); i++) {
            depth = pending.get(i).depth();
            addType(pending.get(i).type());
        }
    }

    @Override
    public String toString() {
        return lines.toString();
    }

    private void add(String... fields) {
        lines.append(String.join("\t", fields)).append('\n');
    }

    private static boolean is(Element element, Modifier modifier) {
        return element.getModifiers().contains(modifier);
    }

    private static TypeElement classOf(TypeMirror type) {
        return type instanceof DeclaredType declared ? (TypeElement)declared.asElement() : null;
    }

    /** As code in the user's package may spell it. */
    private String spell(TypeMirror type) {
        if (type instanceof ArrayType array) {
            return spell(array.getComponentType()) + "[]";
        }
        if (classOf(type) == null) {
            return type.toString().replaceAll(".* ", ""); // without annotations
        }
        String name = classOf(type).getQualifiedName().toString();
        return packageOf(classOf(type)).equals(packagePrefix)
            ? name.substring(packagePrefix.length())
            : name;
    }

    private static String packageOf(Element element) {
        if (element.getKind() != ElementKind.PACKAGE) {
            return packageOf(element.getEnclosingElement());
        }
        return element.getSimpleName().isEmpty() ? "" : element + ".";
    }

    /** The type's name in the description. A class or an array is described later. */
    private String kindOf(TypeMirror type) {
        String name = spell(type);
        return switch (name) {
            case "double", "java.lang.Double" -> "f64";
            case "float", "java.lang.Float" -> "f32";
            case "int", "long", "java.lang.Integer", "java.lang.Long" -> "integer";
            case "short" -> "narrow";
            case "boolean", "java.lang.Boolean" -> "boolean";
            case "void" -> "void";
            default -> {
                boolean canBeMade = type instanceof ArrayType || classOf(type) != null;
                if (canBeMade && depth < MAX_DEPTH && typeNames.add(name)) {
                    pending.add(new Pending(type, depth + 1));
                }
                yield typeNames.contains(name) ? name : "other";
            }
        };
    }

    /** Java widens a float by itself, but not into a box, nor past an overload that takes it. */
    private String formOf(TypeMirror type, boolean isOverloaded) {
        String primitive = spell(type)
                               .replace("java.lang.Integer", "int")
                               .replace("java.lang.Long", "long")
                               .replace("java.lang.Float", "float")
                               .replace("java.lang.Double", "double");
        boolean widens = spell(type).equals("double") && !isOverloaded;
        boolean needsCast = primitive.matches("double|float|int|long|short") &&
                            !primitive.equals(numberType) && !widens;
        return needsCast ? "(" + primitive + ")%" : "%";
    }

    private void addParameters(ExecutableElement method) {
        boolean isOverloaded =
            method.getEnclosingElement().getEnclosedElements().stream().anyMatch(
                other -> other != method && other instanceof ExecutableElement rival &&
                         rival.getSimpleName().equals(method.getSimpleName()) &&
                         rival.getParameters().size() == method.getParameters().size());
        for (VariableElement parameter : method.getParameters()) {
            // A library that was compiled without its names has arg0, arg1 and so on.
            String name = parameter.getSimpleName().toString().replaceFirst("^arg\\d+$", "");
            add("parameter", name, kindOf(parameter.asType()), "required",
                formOf(parameter.asType(), isOverloaded));
        }
    }

    private static String withoutPackages(Object type) {
        return type.toString().replaceAll("\\b([a-z]\\w*\\.)+(?=\\w)", "");
    }

    private void addFunction(TypeElement owner, ExecutableElement method) {
        boolean isStatic = is(method, Modifier.STATIC);
        String name = method.getSimpleName().toString();
        String signature =
            method.getParameters()
                .stream()
                .map(parameter -> withoutPackages(parameter.asType()) + " " + parameter)
                .collect(Collectors.joining(
                    ", ", withoutPackages(method.getReturnType()) + " " + name + "(", ")"));
        add("function", owner.getQualifiedName() + "." + name,
            (isStatic ? "static " : "") + signature,
            (isStatic ? spell(owner.asType()) : "@") + "." + name + "(%)",
            kindOf(method.getReturnType()), isStatic ? "" : kindOf(owner.asType()));
        addParameters(method);
    }

    private boolean isVisible(Element member) {
        return is(member, Modifier.PUBLIC) || ownClasses.contains(member.getEnclosingElement()) ||
            (!is(member, Modifier.PRIVATE) && packageOf(member).equals(packagePrefix));
    }

    private void addType(TypeMirror type) {
        add("type", spell(type));
        if (type instanceof ArrayType array) {
            for (int length = 2; length <= 3; length++) {
                add("maker", "new " + spell(type) + " {%}");
                for (int i = 0; i < length; i++) {
                    add("parameter", "", kindOf(array.getComponentType()), "required",
                        formOf(array.getComponentType(), false));
                }
            }
        } else if (!spell(type).matches("java\\.(lang|util)\\..*")) {
            addMakers(classOf(type), classOf(type));
        }
    }

    private void addMakers(TypeElement type, TypeElement wanted) {
        List<? extends Element> members = type.getEnclosedElements();
        if (is(type, Modifier.ABSTRACT)) { // such as Point2D, which holds Point2D.Double
            ElementFilter.typesIn(members)
                .stream()
                .filter(inner -> isVisible(inner) && classOf(inner.getSuperclass()) == wanted)
                .sorted(Comparator.comparing(inner -> inner.getSimpleName().toString()))
                .forEach(inner -> addMakers(inner, wanted));
        }
        boolean isInner = type.getNestingKind().isNested() && !is(type, Modifier.STATIC);
        boolean hasNew = !is(type, Modifier.ABSTRACT) && type.getKind() != ElementKind.ENUM;
        String name = spell(type.asType());
        List<ExecutableElement> makers = new ArrayList<>();
        if (hasNew && !isInner) {
            makers.addAll(ElementFilter.constructorsIn(members));
        }
        ElementFilter.methodsIn(members)
            .stream()
            .filter(method -> is(method, Modifier.STATIC) &&
                              method.getSimpleName().contentEquals("of") &&
                              classOf(method.getReturnType()) == type)
            .forEach(makers::add);
        makers.removeIf(maker -> !isVisible(maker));
        makers.sort(Comparator.comparing(this::rankOf));
        for (ExecutableElement maker : makers) {
            boolean isConstructor = maker.getKind() == ElementKind.CONSTRUCTOR;
            add("maker", isConstructor ? "new " + name + "(%)" : name + ".of(%)");
            addParameters(maker);
            if (isConstructor && maker.getParameters().isEmpty()) {
                addFieldMaker(name, ElementFilter.fieldsIn(members));
            }
        }
    }

    /** A maker that drops the inputs' fractions is worse than one that keeps them. */
    private int rankOf(ExecutableElement maker) {
        boolean takesIntegers = maker.getParameters().stream().anyMatch(
            parameter -> spell(parameter.asType()).matches("int|long|short"));
        return maker.getParameters().isEmpty() ? 2 : takesIntegers ? 1 : 0;
    }

    private void addFieldMaker(String name, List<VariableElement> fields) {
        fields.removeIf(field -> is(field, Modifier.STATIC) || is(field, Modifier.FINAL) ||
                                 !isVisible(field));
        if (!fields.isEmpty()) {
            add("maker", "withFields(new " + name + "(), %)");
            for (VariableElement field : fields) {
                add("parameter", field.toString(), kindOf(field.asType()), "optional",
                    "\"" + field + "\", " + formOf(field.asType(), false));
            }
        }
    }
}
