package dev.parlor.app.plugin;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Orders versions number by number, so that 1.10 is after 1.9, and 1.0 is the same as 1.0.0. */
final class Versions {
  private Versions() {}

  static int compare(String one, String other) {
    List<BigInteger> left = numbers(one);
    List<BigInteger> right = numbers(other);
    for (int i = 0; i < Math.max(left.size(), right.size()); i++) {
      int order = at(left, i).compareTo(at(right, i));
      if (order != 0) {
        return order;
      }
    }
    return 0;
  }

  private static BigInteger at(List<BigInteger> numbers, int index) {
    return index < numbers.size() ? numbers.get(index) : BigInteger.ZERO;
  }

  private static List<BigInteger> numbers(String version) {
    List<BigInteger> numbers = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= version.length(); i++) {
      if (i == version.length() || version.charAt(i) < '0' || version.charAt(i) > '9') {
        if (i > start) {
          numbers.add(new BigInteger(version.substring(start, i)));
        }
        start = i + 1;
      }
    }
    return numbers;
  }
}
