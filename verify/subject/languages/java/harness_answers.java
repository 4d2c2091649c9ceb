import static java.lang.reflect.Modifier.isStatic;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Reads what the user's code returns as a cell or a hit. */
final class Answers {
    /** What is wrong with a result, in words that read on from the code's name. */
    static final class Unusable extends Exception {
        private static final long serialVersionUID = 1;
        private static final int MAX_SHOWN = 200;

        Unusable(Object result, String due) {
            super("answered " + show(result) + ", where " + due + " is due");
        }

        private static String show(Object result) {
            String listed = Arrays.deepToString(new Object[] {result}); // which spells out arrays
            return listed.substring(1, Math.min(listed.length() - 1, MAX_SHOWN));
        }
    }

    private interface Getter {
        Object get(Object owner) throws ReflectiveOperationException;
    }

    /** How to read a class. `round` is null unless its values are to be rounded first. */
    private record Reader(Getter col, Getter row, Method round) {}

    private static final int[] NO_CELL = {Integer.MIN_VALUE, Integer.MIN_VALUE};
    private static final int[] HIT = {1, 0}, MISS = {0, 0};

    private final String cellFields;
    private final Map<Class<?>, Optional<Reader>> readers = new HashMap<>();

    Answers(String cellFields) {
        this.cellFields = cellFields;
    }

    static int[] hitOf(Object result) throws Unusable {
        if (result instanceof Boolean hit) {
            return hit ? HIT : MISS;
        }
        if (result instanceof Number number &&
            (number.doubleValue() == 0 || number.doubleValue() == 1)) {
            return number.doubleValue() == 1 ? HIT : MISS;
        }
        throw new Unusable(result, "true or false");
    }

    int[] cellOf(Object returned) throws Unusable, ReflectiveOperationException {
        Object result = returned instanceof Optional<?> maybe ? maybe.orElse(null) : returned;
        if (result == null) {
            return NO_CELL;
        }
        Reader reader = readerOf(result);
        if (reader != null && reader.round() != null) {
            Object rounded = reader.round().invoke(result);
            result = rounded == null ? result : rounded; // it may round in place
            reader = readerOf(result);
        }
        List<?> parts = reader == null
                            ? elementsOf(result)
                            : Arrays.asList(reader.col().get(result), reader.row().get(result));
        double[] numbers = new double[parts.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = parts.get(i) instanceof Number number ? number.doubleValue() : Double.NaN;
        }
        boolean isCube = numbers.length == 3 && numbers[0] + numbers[1] + numbers[2] == 0;
        if ((numbers.length == 2 || isCube) && numbers[0] == (int)numbers[0] &&
            numbers[1] == (int)numbers[1]) {
            return new int[] {(int)numbers[0], (int)numbers[1]};
        }
        throw new Unusable(reader == null ? result : parts,
                           "(col, row) in whole 32-bit numbers, or null,");
    }

    private static List<?> elementsOf(Object result) {
        if (result instanceof List<?> list) {
            return list;
        }
        List<Object> elements = new ArrayList<>();
        for (int i = 0; result.getClass().isArray() && i < Array.getLength(result); i++) {
            elements.add(Array.get(result, i));
        }
        return elements;
    }

    private Reader readerOf(Object result) {
        return readers.computeIfAbsent(result.getClass(), this::findReader).orElse(null);
    }

    private static String plainName(String name) {
        return name.toLowerCase(Locale.ROOT)
            .replaceFirst("^_*(get|m_)?_*(map|hex|grid|tile|cell)?", "")
            .replace("_", "");
    }

    private static List<Method> methodsWithoutParameters(Class<?> type) {
        List<Method> methods = new ArrayList<>();
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            methods.addAll(List.of(owner.getDeclaredMethods()));
        }
        methods.removeIf(method -> method.getParameterCount() > 0 ||
                                   isStatic(method.getModifiers()) ||
                                   !method.trySetAccessible());
        methods.sort(Comparator.comparingInt(method -> method.getName().length()));
        return methods;
    }

    /** Stored fields come before getters, which may work out a third axis. */
    private Optional<Reader> findReader(Class<?> type) {
        Map<String, Getter> getters = new HashMap<>();
        Map<String, Class<?>> types = new HashMap<>();
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            Field[] fields = owner.getDeclaredFields();
            // The longest name first: beside gridX, a plain x is in pixels.
            Arrays.sort(fields, Comparator.comparingInt(field -> -field.getName().length()));
            for (Field field : fields) {
                if (!isStatic(field.getModifiers()) && field.trySetAccessible()) {
                    getters.putIfAbsent(plainName(field.getName()), field::get);
                    types.putIfAbsent(plainName(field.getName()), field.getType());
                }
            }
        }
        Optional<Reader> stored = choosePair(type, getters, types);
        for (Method method : methodsWithoutParameters(type)) {
            getters.putIfAbsent(plainName(method.getName()), method::invoke);
            types.putIfAbsent(plainName(method.getName()), method.getReturnType());
        }
        return stored.or(() -> choosePair(type, getters, types));
    }

    private Optional<Reader> choosePair(Class<?> type, Map<String, Getter> getters,
                                        Map<String, Class<?>> types) {
        for (String pair : cellFields.split(";")) {
            String[] names = pair.split(",");
            if (getters.containsKey(names[0]) && getters.containsKey(names[1])) {
                // Never x and y: a vector's round() works on each axis alone.
                boolean isFractional = pair.equals("q,r") &&
                                       types.get("q").getSimpleName().matches("(?i)float|double");
                return Optional.of(new Reader(getters.get(names[0]), getters.get(names[1]),
                                              isFractional ? findRound(type) : null));
            }
        }
        return Optional.empty();
    }

    private static Method findRound(Class<?> type) {
        return methodsWithoutParameters(type)
            .stream()
            .filter(method -> method.getName().matches("round.*|.*(Round|_round).*"))
            .findFirst()
            .orElse(null);
    }
}
