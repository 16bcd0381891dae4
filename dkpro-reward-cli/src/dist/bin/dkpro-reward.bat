@echo off
rem Starts an installed DKPro Reward.
rem JAVA_HOME picks Java, JAVA_OPTS adds flags for it, and DKPRO_REWARD_CLASSPATH adds your classes.
setlocal

set "JAVA=java.exe"
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%JAVA%" goto found
where /q "%JAVA%" 2>nul && goto found
echo error: cannot find "%JAVA%": install Java 17 or later, and set JAVA_HOME to it 1>&2
exit /b 1

:found
set "CLASSES=%~dp0..\dkpro-reward-cli.jar"
if defined DKPRO_REWARD_CLASSPATH set "CLASSES=%CLASSES%;%DKPRO_REWARD_CLASSPATH%"
"%JAVA%" -XX:MaxRAMPercentage=60 -XX:+DisplayVMOutputToStderr -Xlog:disable ^
  -XX:FreqInlineSize=60 -XX:InlineSmallCode=1000 -XX:Tier4BackEdgeThreshold=2000000 ^
  --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow ^
  %JAVA_OPTS% -cp "%CLASSES%" org.dkpro.reward.cli.Main %*
exit /b %ERRORLEVEL%
