package dev.parlor.app.plugin;

import dev.parlor.api.CardGame;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Loads one jar's classes from its private copy. They see the JDK, the shell's own copy of the API,
 * and nothing else. It holds no file open, so there is nothing to close.
 */
final class JarClassLoader extends ClassLoader {
  private static final String API = CardGame.class.getPackageName() + ".";
  private static final String API_FOLDER = API.replace('.', '/');
  private static final Set<String> JDK_ROOTS =
      Set.of("java.", "javax.", "jdk.", "sun.", "com.", "org.", "netscape.", "javafx.", "apple.");

  static {
    registerAsParallelCapable();
  }

  private final JarContents contents;
  private final URLStreamHandler entries = new EntryUrlHandler();

  JarClassLoader(String name, JarContents contents) {
    super(name, getPlatformClassLoader());
    this.contents = contents;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (name.startsWith(API)) {
      return CardGame.class.getClassLoader().loadClass(name);
    }
    if (mayBeInJdk(name)) {
      return super.loadClass(name, resolve);
    }
    // Asking the JDK first would cost a search and an exception for each of the jar's classes.
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : findClass(name);
    }
  }

  private static boolean mayBeInJdk(String name) {
    return JDK_ROOTS.contains(name.substring(0, name.indexOf('.') + 1));
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] code = contents.entry(name.replace('.', '/') + ".class");
    if (code == null) {
      throw new ClassNotFoundException(name);
    }
    return defineClass(name, code, 0, code.length);
  }

  // The jar is asked first, as asking the JDK means a search through each of its modules.
  @Override
  public @Nullable URL getResource(String name) {
    if (name.startsWith(API_FOLDER)) {
      return CardGame.class.getClassLoader().getResource(name);
    }
    URL own = findResource(name);
    return own != null ? own : getParent().getResource(name);
  }

  @Override
  public Enumeration<URL> getResources(String name) {
    URL found = getResource(name);
    return Collections.enumeration(found == null ? List.of() : List.of(found));
  }

  @Override
  @SuppressWarnings("deprecation") // URL.of, which replaces the constructor, needs Java 20.
  protected @Nullable URL findResource(String name) {
    try {
      return contents.entry(name) == null
          ? null
          : new URL("parlor", "", -1, "/" + name.replace("#", "%23"), entries);
    } catch (MalformedURLException e) {
      throw new IllegalArgumentException(name, e);
    }
  }

  /** Opens the URLs of this jar's resources. */
  private final class EntryUrlHandler extends URLStreamHandler {
    @Override
    protected URLConnection openConnection(URL url) throws IOException {
      byte[] content = contents.entry(url.getFile().substring(1).replace("%23", "#"));
      if (content == null) {
        throw new FileNotFoundException(url.getFile());
      }
      return new URLConnection(url) {
        @Override
        public void connect() {}

        @Override
        public InputStream getInputStream() {
          return new ByteArrayInputStream(content);
        }

        @Override
        public long getContentLengthLong() {
          return content.length;
        }
      };
    }
  }
}
