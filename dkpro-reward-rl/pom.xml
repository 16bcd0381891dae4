<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.dkpro.reward</groupId>
    <artifactId>dkpro-reward</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>dkpro-reward-rl</artifactId>
  <name>DKPro Reward: summarisers and their engine</name>

  <dependencies>
    <dependency>
      <groupId>org.dkpro.reward</groupId>
      <artifactId>dkpro-reward-annotators</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <!-- For the flags that the command line and Spark share. It does not reach a library user. -->
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>${picocli.version}</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.dkpro.core</groupId>
      <artifactId>dkpro-core-io-text-asl</artifactId>
      <version>${dkpro.version}</version>
      <scope>test</scope>
      <exclusions>
        <exclusion><groupId>org.dkpro.core</groupId><artifactId>dkpro-core-ivy-resolver-asl</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.dkpro.core</groupId>
      <artifactId>dkpro-core-io-xmi-asl</artifactId>
      <version>${dkpro.version}</version>
      <scope>test</scope>
      <exclusions>
        <exclusion><groupId>org.dkpro.core</groupId><artifactId>dkpro-core-ivy-resolver-asl</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.dkpro.core</groupId>
      <artifactId>dkpro-core-opennlp-asl</artifactId>
      <version>${dkpro.version}</version>
      <scope>test</scope>
      <exclusions>
        <exclusion><groupId>org.dkpro.core</groupId><artifactId>dkpro-core-ivy-resolver-asl</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.uima</groupId>
      <artifactId>uimafit-cpe</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.apache.uima</groupId>
        <artifactId>uimafit-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
