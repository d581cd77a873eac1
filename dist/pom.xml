<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.parlor</groupId>
    <artifactId>parlor</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>parlor-dist</artifactId>
  <name>Parlor distribution</name>
  <description>Lays out target/parlor, packages it, and tests it from the outside.</description>

  <properties>
    <top.target>${project.basedir}/../target</top.target>
    <gui.jvm>${java.home}/bin/java</gui.jvm>
    <gui.forks>1</gui.forks>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>parlor-app</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- The games only set the order of the build. Tests load them from their jars. -->
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>card-racing</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <type>pom</type>
    </dependency>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>klondike</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <type>pom</type>
    </dependency>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>minesweeper</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <type>pom</type>
    </dependency>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>patience</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <type>pom</type>
    </dependency>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>war</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <type>pom</type>
    </dependency>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>poker</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <type>pom</type>
    </dependency>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>gin-rummy</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <type>pom</type>
    </dependency>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>tricks</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <type>pom</type>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-swing</artifactId>
      <version>3.17.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <id>folder</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <ant antfile="src/folder/build.xml">
                  <property name="top" location="${project.basedir}/.."/>
                  <property name="version" value="${project.version}"/>
                </ant>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.5.4</version>
        <configuration>
          <jvm>${gui.jvm}</jvm>
          <argLine>-Xmx1g -XX:+UseSerialGC -XX:TieredStopAtLevel=1 --add-opens=java.base/java.util=ALL-UNNAMED -Dfile.encoding=UTF-8</argLine>
          <failIfNoTests>true</failIfNoTests>
          <forkCount>${gui.forks}</forkCount>
          <forkedProcessTimeoutInSeconds>2400</forkedProcessTimeoutInSeconds>
          <environmentVariables>
            <TEST_JAVA>${java.home}/bin/java</TEST_JAVA>
          </environmentVariables>
          <systemPropertyVariables>
            <parlor.built>${top.target}/parlor</parlor.built>
            <parlor.longTests>${parlor.longTests}</parlor.longTests>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- On Linux each test JVM gets a virtual display, so two can run at once and leave yours alone. -->
      <id>own-display</id>
      <activation>
        <os>
          <name>linux</name>
        </os>
      </activation>
      <properties>
        <gui.jvm>${project.basedir}/src/display/bin/java</gui.jvm>
        <gui.forks>2</gui.forks>
      </properties>
    </profile>
    <profile>
      <id>native</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>installer</id>
                <phase>package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <java classname="dev.parlor.installer.Installer" classpathref="maven.runtime.classpath"
                        fork="true" failonerror="true">
                      <jvmarg value="-Djava.awt.headless=true"/>
                      <arg file="${project.basedir}"/>
                      <arg file="${top.target}"/>
                      <arg value="${project.version}"/>
                    </java>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
