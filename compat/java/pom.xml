<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>mortise</groupId>
  <artifactId>compat</artifactId>
  <version>0</version>
  <packaging>pom</packaging>
  <description>Runs Camunda's own Java clients against the mortise binary.</description>

  <!-- Each module runs the tests in shared/ with its version of the client, and has some of its own. -->
  <modules>
    <module>client-8.9</module>
    <module>spring-8.8</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
          <configuration>
            <parameters>true</parameters>
            <proc>none</proc>
          </configuration>
          <executions>
            <execution>
              <id>default-testCompile</id>
              <configuration>
                <compileSourceRoots>
                  <root>${project.basedir}/../shared</root>
                  <root>${project.basedir}/src/test/java</root>
                </compileSourceRoots>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
            <failIfNoTests>true</failIfNoTests>
            <forkedProcessTimeoutInSeconds>600</forkedProcessTimeoutInSeconds>
            <systemPropertyVariables>
              <mortise.root>${project.basedir}/../../..</mortise.root>
              <junit.jupiter.execution.timeout.default>120s</junit.jupiter.execution.timeout.default>
            </systemPropertyVariables>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
