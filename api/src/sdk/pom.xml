<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.parlor</groupId>
  <artifactId>parlor-api</artifactId>
  <version>@version@</version>
  <name>Parlor API</name>
  <description>The contract between Parlor and a game.</description>
  <licenses>
    <license>
      <name>MIT</name>
    </license>
  </licenses>
</project>
