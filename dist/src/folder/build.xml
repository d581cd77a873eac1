<?xml version="1.0" encoding="UTF-8"?>
<!-- Lays out target/parlor from the modules' jars, and zips it. -->
<project default="zip">
  <property name="out" location="${top}/target/parlor"/>
  <property name="staged" location="${top}/dist/target/parlor"/>
  <property name="api" value="parlor-api-${version}"/>
  <property name="kit" value="parlor-patience-kit-${version}"/>

  <target name="stage">
    <delete dir="${staged}"/>
    <mkdir dir="${staged}"/>
    <!-- Stored, as inflating its classes slows every start. The zip and the installer compress it. -->
    <zip destfile="${staged}/parlor.jar" compress="false">
      <zipfileset src="${top}/app/target/parlor.jar"/>
    </zip>
    <copy todir="${staged}/plugins" flatten="true">
      <fileset dir="${top}/plugins" includes="*/target/*.jar, patience/pack/target/*.jar"
          excludes="**/original-*"/>
    </copy>
    <copy todir="${staged}/examples" flatten="true">
      <fileset dir="${top}/plugins/examples" includes="*/target/*.jar">
        <!-- A checkout may still hold the built jar of an example that is gone. -->
        <present targetdir="${top}/plugins/examples">
          <regexpmapper from="^([^/]+)/.*" to="\1/pom.xml" handledirsep="true"/>
        </present>
      </fileset>
    </copy>
    <copy todir="${staged}/sdk">
      <fileset dir="${top}/api/target" includes="${api}*.jar"/>
      <fileset dir="${top}/plugins/patience/kit/target" includes="${kit}*.jar"/>
    </copy>
    <zip destfile="${staged}/sdk/example-sources.zip">
      <zipfileset dir="${top}/plugins/examples" includes="*/src/main/**" prefix="examples"/>
      <zipfileset dir="${top}/plugins/patience/pack" includes="src/main/java/**" prefix="patience"/>
      <zipfileset dir="${top}/plugins/tricks" includes="src/main/**" excludes="**/*.bin" prefix="tricks"/>
    </zip>
    <copy file="${top}/plugins/patience/kit/src/sdk/pom.xml" tofile="${staged}/sdk/${kit}.pom">
      <filterset>
        <filter token="version" value="${version}"/>
      </filterset>
    </copy>
    <copy file="${top}/api/src/sdk/pom.xml" tofile="${staged}/sdk/${api}.pom">
      <filterset>
        <filter token="version" value="${version}"/>
      </filterset>
    </copy>
    <copy todir="${staged}">
      <fileset dir="${top}/dist/src/folder" excludes="build.xml"/>
      <fileset file="${top}/LICENSE"/>
    </copy>
    <!-- FlatLaf's jar carries the text of the Apache licence. -->
    <unzip src="${com.formdev:flatlaf:jar}" dest="${staged}/licenses">
      <patternset includes="META-INF/LICENSE"/>
      <mergemapper to="Apache-2.0.txt"/>
    </unzip>
  </target>

  <!-- Copied over the old folder, so that a jar which a player dropped there survives a build. -->
  <target name="folder" depends="stage">
    <delete dir="${out}/sdk"/>
    <delete dir="${out}/examples"/>
    <copy todir="${out}" overwrite="true">
      <fileset dir="${staged}"/>
    </copy>
    <chmod file="${out}/parlor" perm="755"/>
  </target>

  <target name="zip" depends="folder">
    <delete file="${top}/target/parlor-${version}.zip"/>
    <zip destfile="${top}/target/parlor-${version}.zip">
      <zipfileset dir="${staged}" prefix="parlor" excludes="parlor"/>
      <zipfileset dir="${staged}" prefix="parlor" includes="parlor" filemode="755"/>
    </zip>
  </target>
</project>
