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

  <artifactId>parlor-plugins</artifactId>
  <name>Parlor games</name>
  <packaging>pom</packaging>

  <modules>
    <module>card-racing</module>
    <module>klondike</module>
    <module>minesweeper</module>
    <module>patience/kit</module>
    <module>patience/pack</module>
    <module>tricks</module>
    <module>examples/war</module>
    <module>examples/poker</module>
    <module>examples/gin-rummy</module>
  </modules>

  <dependencies>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>parlor-api</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>${project.artifactId}</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <CardGame-Api>${api.version}</CardGame-Api>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
