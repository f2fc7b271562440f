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

  <artifactId>keel-editor</artifactId>
  <description>The editor of scenes and prefabs, on Dear ImGui.</description>

  <dependencies>
    <dependency>
      <groupId>dev.keel</groupId>
      <artifactId>keel-inspector</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.keel</groupId>
      <artifactId>keel-render</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.keel</groupId>
      <artifactId>keel-lua</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.keel</groupId>
      <artifactId>keel-reload</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.spair</groupId>
      <artifactId>imgui-java-lwjgl3</artifactId>
      <version>1.86.11</version>
      <!-- It would bring an older LWJGL than that of the renderer's native libraries. -->
      <exclusions>
        <exclusion>
          <groupId>org.lwjgl</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>dev.keel</groupId>
      <artifactId>keel-processor</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.keel</groupId>
      <artifactId>keel-test-support</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
