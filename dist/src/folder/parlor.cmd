@echo off
rem Runs the parlor.jar beside this script, with class-data sharing for a quick start.
setlocal
set "JAR=%~dp0parlor.jar"
set "JAVA="
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
if not defined JAVA for %%J in (java.exe) do set "JAVA=%%~$PATH:J"
if not exist "%JAVA%" goto noJava

rem An archive fits one jar on one Java, so its name has the size and the time of each.
set "CACHE=%LOCALAPPDATA%\Parlor"
for %%F in ("%JAR%") do set "KEY=%%~zF-%%~tF"
for %%F in ("%JAVA%") do set "KEY=%KEY%-%%~zF-%%~tF"
set "KEY=%KEY: =%"
set "KEY=%KEY:/=%"
set "KEY=%KEY::=%"
set "ARCHIVE=%CACHE%\%KEY%.jsa"
if exist "%ARCHIVE%" goto shared
if exist "%CACHE%\%KEY%.checked" goto checked

rem Only Java 17 and later know this flag. Archives are read-only, which /f overrules.
"%JAVA%" --enable-native-access=ALL-UNNAMED -version <nul >nul 2>&1
if errorlevel 1 goto oldJava
if not exist "%CACHE%" mkdir "%CACHE%" 2>nul
del /f /q "%CACHE%\*.jsa" "%CACHE%\*.checked" "%CACHE%\*.loaded" >nul 2>&1
if exist "%CACHE%" echo.>"%CACHE%\%KEY%.checked"

:checked
if not "%~1"=="" goto plain
if not exist "%CACHE%\%KEY%.checked" goto plain
rem The window notes the classes that it loads, and they are archived once it has closed.
set "LIST=%CACHE%\%KEY%.loaded"
"%JAVA%" -Xlog:disable -XX:DumpLoadedClassList="%LIST%" -jar "%JAR%"
set "STATUS=%ERRORLEVEL%"
findstr /c:"javax/swing/JFrame" "%LIST%" >nul 2>&1 && "%JAVA%" -Xshare:dump -XX:SharedClassListFile="%LIST%" -XX:SharedArchiveFile="%ARCHIVE%" -cp "%JAR%" <nul >nul 2>&1
del /f /q "%LIST%" >nul 2>&1
exit /b %STATUS%

:shared
rem Parlor deletes an archive that this Java cannot use, so that it is made again.
"%JAVA%" -Xlog:disable -Xshare:auto -XX:SharedArchiveFile="%ARCHIVE%" -Dparlor.archive="%ARCHIVE%" -jar "%JAR%" %*
exit /b %ERRORLEVEL%

:plain
"%JAVA%" -jar "%JAR%" %*
exit /b %ERRORLEVEL%

:oldJava
echo Parlor needs Java 17 or later, and "%JAVA%" is older or does not run. 1>&2
goto refuse

:noJava
echo Parlor needs Java 17 or later, on the PATH or in JAVA_HOME. 1>&2

:refuse
rem After a double click the console would close before that could be read.
if "%~1"=="" pause
exit /b 2
