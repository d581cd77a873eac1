@echo off
rem Runs the parlor.jar beside this script, with class-data sharing for a quick start.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "CACHE=%LOCALAPPDATA%\Parlor"
for %%F in ("%~dp0parlor.jar") do set "ARCHIVE=%CACHE%\%%~zF.jsa"
set "SHARING="
if exist "%ARCHIVE%" (
  set SHARING=-XX:SharedArchiveFile="%ARCHIVE%"
) else if "%~1"=="" (
  if not exist "%CACHE%" mkdir "%CACHE%"
  del /q "%CACHE%\*.jsa" 2>nul
  set SHARING=-XX:ArchiveClassesAtExit="%ARCHIVE%"
)
"%JAVA%" -Xlog:disable -Xshare:auto %SHARING% -jar "%~dp0parlor.jar" %*
exit /b %ERRORLEVEL%
