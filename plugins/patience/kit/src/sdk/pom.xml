<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.parlor</groupId>
  <artifactId>parlor-patience-kit</artifactId>
  <version>@version@</version>
  <name>Parlor patience kit</name>
  <description>Plays, solves and coaches a patience from its rule words. It needs parlor-api.</description>
  <licenses>
    <license>
      <name>MIT</name>
    </license>
  </licenses>
</project>
