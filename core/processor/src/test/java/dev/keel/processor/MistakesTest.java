package dev.keel.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MistakesTest {
    private static JavaFileObject source(String... lines) {
        return JavaFileObjects.forSourceString(
                "Game", "import dev.keel.reflect.*; import java.util.*;\n" + String.join("\n", lines));
    }

    private static com.google.testing.compile.Compilation compile(JavaFileObject... sources) {
        return Compiler.javac()
                .withProcessors(new IndexProcessor(), new DescriptorProcessor())
                .compile(sources);
    }

    /** The first column is line 2 of the file and the second is line 3, which has the mistake. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            @Reflect class A {                | Thread t; }                           | java.lang.Thread is not a reflected type. Fix: use a primitive
            class B {} @Reflect class A {     | List<B[]> b; }                        | Fix: mark B @Reflect
            @Reflect class A {                | List raw; }                           | Fix: give its type arguments
            @Reflect class A<T> {             | T any; }                              | 'T' could be any class
            @Reflect class A { private enum E {} | E e; }                             | Fix: make that class more visible
            @Component class A {              | final float x = 1; }                  | Fix: remove 'final', or add 'static'
            @Component class A {              | @Hidden final int x = 1; }            | javac copies the constant 'x'
            @Reflect class A {                | @Expose static int x; }               | Fix: remove @Expose
            @Reflect class A {                | @Range(min = 0) String s; }           | @Range is for numbers
            @Reflect class A {                | @Range(min = 2, max = 1) int x; }     | no number is in this @Range
            @Reflect class A {                | @FormerName("a b") int x; }           | a former name is empty or has a space
            @Reflect class A { @Expose void f( | Object o) {} }                       | 'o' cannot be reflected
            @Reflect class B { int x; } @Reflect class A extends B { | int x; }       | a base class has a field 'x' too
            ``                                | @Reflect class A { A(int x) {} }      | Fix: add one, which may be private
            class Outer {                     | @Reflect class A {} }                 | Fix: make it static
            class Outer {                     | @Reflect private static class A {} }  | Fix: remove 'private'
            ``                                | @Component interface A {}             | Fix: mark A @Reflect instead
            ``                                | @Reflect @interface A {}              | A is an annotation
            ``                                | @Reflect(name = "a.b") class A {}     | 'a.b' cannot stand in a path
            ``                                | @Reflect record A(@Hidden int x) {}   | a record is built from all its components
            @Reflect class A {}               | @Reflect(name = "A") class B {}       | both are named 'A'
            class B { Thread t; }             | @Reflect class A extends B {}         | in B, 't' cannot be reflected
            ``                                | @ReflectForeign(int.class) class A {} | @ReflectForeign names no class
            ``                                | @ReflectForeign(value = Random.class, fields = "sed") class A {} | has no usable member 'sed'
            @Reflect class A {                | @Expose @Hidden int x; }              | 'x' is marked @Expose, but @Hidden
            @Reflect class A { int x;         | @FormerName("x") int y; }             | the former name 'x' already means a property
            @Reflect class A { @Expose void f( | Out raw) {} }                        | a raw Out or InOut could hold anything
            @Reflect class A {                | @Expose Thread getT() { return null; } void setT(Thread t) {} } | 'getT' cannot be reflected
            ``                                | @Reflect(optionalTail = 1) class A {} | optionalTail counts the last properties of a tuple
            @Reference class B {}             | @Component class A extends B {}       | a component is a value, and a behaviour
            class O { @Reflect private interface B {} | @Reflect static class A implements B {} } | its reflected supertype O.B cannot be seen
            @Reflect class A {                | @Event private void f() {} }          | the event 'f' cannot be overridden. Fix: remove 'private'
            @Component class A {              | @Event void f() {} }                  | no identity for a script to attach to
            @Reflect final class A {          | @Event void f() {} }                  | A cannot be extended
            @Reflect class A {                | @Event void f() {} @Event void f(int x) {} } | two are named 'f'
            @Reflect class A { @Event void f() {} | private A() {} }                  | this private constructor forbids
            class A {                         | @Leaf UUID parse(String s) { return null; } } | Fix: declare it as: static T parse(String text)
            class A { @Leaf static UUID a(String s) { return null; } | @Leaf static UUID b(String s) { return null; } } | has a @Leaf method already
            """)
    void aMistakeIsAnErrorOnItsOwnLineWithTheFix(String before, String mistake, String message) {
        JavaFileObject source = source(before, mistake);
        assertThat(compile(source)).hadErrorContaining(message).inFile(source).onLine(3);
    }

    @Test
    void oneMistakeDoesNotHideTheNext() {
        assertThat(compile(source("@Reflect class A { Thread t; Object o; }", "@Reflect class B { B(int x) {} }")))
                .hadErrorCount(3);
    }

    @Test
    void aMisspeltClassGetsOnlyTheCompilersOwnError() {
        var compilation = compile(source("@Reflect class A { Vectr v; }"));
        assertThat(compilation).hadErrorCount(1);
        assertThat(compilation).hadErrorContaining("cannot find symbol");
    }

    @Test
    void anEventThatAnotherPackageCannotOverrideIsAnError() {
        JavaFileObject base = JavaFileObjects.forSourceString(
                "p.B", "package p; @dev.keel.reflect.Reflect public class B { @dev.keel.reflect.Event void f() {} }");
        JavaFileObject game = source("", "@Reflect class A extends p.B {}");
        assertThat(compile(base, game))
                .hadErrorContaining("Fix: make it protected")
                .inFile(game)
                .onLine(3);
    }
}
