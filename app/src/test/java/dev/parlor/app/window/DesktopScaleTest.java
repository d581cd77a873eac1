package dev.parlor.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DesktopScaleTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                | ''  | ''                                        | 1
          ''                | ''  | RESOURCE_MANAGER = "A:\\t1\\nXft.dpi:\\t192\\n" | 2
          ''                | ''  | Xft.dpi:  144                             | 1.5
          GDK_SCALE=1.5     | ''  | Xft.dpi:  96                              | 1.5
          GDK_DPI_SCALE=1.5 | ''  | ''                                        | 1.5
          GDK_SCALE=2       | ''  | Xft.dpi:  192                             | 2
          QT_SCALE_FACTOR=x | ''  | Xft.dpi:  72                              | 1
          ''                | 1.5 | Xft.dpi:  192                             | 1.5
          """)
  void followsTheDesktopUnlessJavaWasGivenAScale(
      String variable, String javaScale, String resources, double scale) {
    String[] sides = variable.split("=");
    Map<String, String> environment = sides.length == 2 ? Map.of(sides[0], sides[1]) : Map.of();
    assertThat(DesktopScale.of(environment, javaScale, resources)).isEqualTo(scale);
  }
}
