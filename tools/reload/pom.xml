<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.keel</groupId>
    <artifactId>keel-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>keel-reload</artifactId>
  <description>Compiles a project's Java, watches its files, and swaps changes into a running game.</description>

  <dependencies>
    <dependency>
      <groupId>dev.keel</groupId>
      <artifactId>keel-processor</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.keel</groupId>
      <artifactId>keel-scene</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.keel</groupId>
      <artifactId>keel-lua</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
