package dev.keel.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.reflect.Location;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A list that is handed over as it is read, by one thread if it is short and by two if it is long. */
class LongListTest {
    private static final String ROW = "{\"objects\": [1], \"text\": \"" + "é".repeat(70) + "\"},\r\n";

    private static String text(int rows, String tail) {
        return "{\"objects\": [\n" + ROW.repeat(rows) + tail;
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 12_800, 12_801})
    void everyElementComesInOrderWithItsPlaceOnTheCallingThread(int rows) {
        Thread caller = Thread.currentThread();
        List<Node> elements = new ArrayList<>();
        Node rest = Json.parse(text(rows, "], \"after\": 1}"), "f", "objects", element -> {
            assertThat(Thread.currentThread()).isSameAs(caller);
            elements.add(element);
        });
        assertThat(Json.compact(rest)).isEqualTo("{\"objects\":[],\"after\":1}");
        assertThat(elements).hasSize(rows);
        for (int i = 0; i < rows; i++) {
            Node.Entry text = ((Node.Mapping) elements.get(i)).byKey().get("text");
            assertThat(text.location()).isEqualTo(new Location("f", i + 2, 18));
            assertThat(text.value().location()).isEqualTo(new Location("f", i + 2, 26));
        }
    }

    @Test
    void aMistakeAtTheEndOfALongListIsPlaced() {
        assertThatThrownBy(() -> Json.parse(text(12_800, "{} {}]}"), "f", "objects", element -> {}))
                .hasMessageStartingWith("f:12802:4: ");
    }

    @Test
    void whatTheTakerThrowsEndsTheReading() {
        assertThatThrownBy(() -> Json.parse(text(12_800, "]}"), "f", "objects", element -> {
                    throw new IllegalStateException("enough");
                }))
                .hasMessage("enough");
    }
}
