<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.dkpro.reward</groupId>
    <artifactId>dkpro-reward</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>dkpro-reward-experiments</artifactId>
  <name>DKPro Reward: training and experiments</name>

  <dependencies>
    <dependency>
      <groupId>org.dkpro.reward</groupId>
      <artifactId>dkpro-reward-rl</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
    </dependency>
    <dependency>
      <groupId>org.yaml</groupId>
      <artifactId>snakeyaml</artifactId>
      <version>2.3</version>
    </dependency>
    <dependency>
      <groupId>org.dkpro.lab</groupId>
      <artifactId>dkpro-lab-core</artifactId>
      <version>0.14.0</version>
      <exclusions>
        <exclusion><groupId>org.springframework</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>commons-io</groupId><artifactId>commons-io</artifactId></exclusion>
        <exclusion><groupId>org.apache.xmlgraphics</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>org.apache.poi</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>org.jfree</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>jfree</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>org.apache.ant</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>commons-logging</groupId><artifactId>commons-logging</artifactId></exclusion>
      </exclusions>
    </dependency>
    <!-- Lab's own Spring is 3.2, which uimaFIT cannot run on. -->
    <dependency>
      <groupId>org.springframework</groupId>
      <artifactId>spring-tx</artifactId>
      <exclusions>
        <exclusion><groupId>org.springframework</groupId><artifactId>spring-jcl</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.dkpro.lab</groupId>
      <artifactId>dkpro-lab-uima</artifactId>
      <version>0.14.0</version>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.dkpro.lab</groupId>
      <artifactId>dkpro-lab-uima-engine-simple</artifactId>
      <version>0.14.0</version>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>1.5.6</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
