package sudoku.cli;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Describes a type in lines, each a fact that a caller may rely on. A later release may add facts.
 * So what must not grow, such as the constants of an enum, is all in one line.
 */
final class ReleasedApi {
  private ReleasedApi() {}

  static boolean isVisible(Class<?> type) {
    Class<?> outer = type.getDeclaringClass();
    return isVisible(type.getModifiers()) && (outer == null || isVisible(outer));
  }

  static List<String> facts(Class<?> type) {
    List<String> facts = new ArrayList<>();
    String kind = type.isInterface() ? "interface" : "class";
    facts.add(modifiers(type.getModifiers()) + kind + variables(type.getTypeParameters()));
    if (!Modifier.isFinal(type.getModifiers()) && !type.isSealed()) {
      facts.add("open to subtypes");
    }
    if (type.isEnum()) {
      facts.add("constants " + list(type.getEnumConstants(), each -> ((Enum<?>) each).name()));
    }
    if (type.isRecord()) {
      facts.add(
          "components "
              + list(
                  type.getRecordComponents(),
                  each -> each.getGenericType().getTypeName() + " " + each.getName()));
    }
    supertypes(type).map(above -> "is a " + above.getTypeName()).distinct().forEach(facts::add);
    facts.addAll(new TreeSet<>(members(type).map(ReleasedApi::describe).toList()));
    return facts.stream().map(fact -> fact.replace("java.lang.", "")).toList();
  }

  /** Indirect ones too, so that a type may be put in between. */
  private static Stream<Type> supertypes(Class<?> type) {
    return Stream.of(
            Stream.ofNullable(type.getGenericSuperclass()),
            Stream.of(type.getGenericInterfaces()),
            parents(type).flatMap(ReleasedApi::supertypes))
        .flatMap(Function.identity())
        .filter(above -> above != Object.class);
  }

  /** With those inherited from the project's own types, so that a member may move up. */
  private static Stream<Member> members(Class<?> type) {
    return Stream.concat(Stream.of(type.getDeclaredConstructors()), methodsAndFields(type))
        .filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic())
        .filter(member -> !(member instanceof Field field && field.isEnumConstant()));
  }

  private static Stream<Member> methodsAndFields(Class<?> type) {
    return Stream.<Stream<Member>>of(
            Stream.of(type.getDeclaredMethods()),
            Stream.of(type.getDeclaredFields()),
            parents(type).flatMap(ReleasedApi::methodsAndFields))
        .flatMap(Function.identity());
  }

  /** The direct supertypes that are the project's own. What the JDK's bring varies with the JDK. */
  private static Stream<Class<?>> parents(Class<?> type) {
    return Stream.concat(Stream.<Class<?>>of(type.getSuperclass()), Stream.of(type.getInterfaces()))
        .filter(Objects::nonNull)
        .filter(parent -> parent.getName().startsWith("sudoku."));
  }

  private static String describe(Member member) {
    String modifiers = modifiers(member.getModifiers());
    if (member instanceof Field field) {
      return modifiers + field.getGenericType().getTypeName() + " " + field.getName();
    }
    Executable code = (Executable) member;
    String name =
        code instanceof Method method
            ? method.getGenericReturnType().getTypeName() + " " + method.getName()
            : "new";
    String parameters = list(code.getGenericParameterTypes(), Type::getTypeName);
    String thrown = list(code.getGenericExceptionTypes(), Type::getTypeName);
    return modifiers
        + (variables(code.getTypeParameters()) + " " + name).strip()
        + "("
        + (code.isVarArgs() ? parameters.replaceFirst("\\[]$", "...") : parameters)
        + ")"
        + (thrown.isEmpty() ? "" : " throws " + thrown);
  }

  private static String variables(TypeVariable<?>[] variables) {
    String list =
        list(variables, each -> each + " extends " + list(each.getBounds(), Type::getTypeName));
    return list.isEmpty() ? "" : "<" + list + ">";
  }

  private static String modifiers(int all) {
    int kept = Modifier.PUBLIC | Modifier.PROTECTED | Modifier.STATIC | Modifier.ABSTRACT;
    return Modifier.toString(all & kept) + " ";
  }

  private static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }

  private static <T> String list(T[] items, Function<T, String> name) {
    return Stream.of(items).map(name).collect(joining(", "));
  }
}
