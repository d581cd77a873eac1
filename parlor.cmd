@echo off
rem Builds Parlor if it is missing or older than its sources, then runs it.
setlocal
set "TOP=%~dp0"
powershell -NoProfile -Command "$jar = Get-Item -LiteralPath ($env:TOP + 'target\parlor\parlor.jar') -ErrorAction SilentlyContinue; if (-not $jar) { exit 1 }; $sources = 'pom.xml','api','app','plugins','dist' | ForEach-Object { Get-ChildItem -LiteralPath ($env:TOP + $_) -Recurse -File }; if ($sources | Where-Object { $_.FullName.Substring($env:TOP.Length) -notmatch '\\(target|test)\\' -and $_.LastWriteTime -gt $jar.LastWriteTime }) { exit 1 }" <nul
if errorlevel 1 (
  echo Building Parlor... 1>&2
  call mvn -B -q -f "%TOP%pom.xml" -Dmaven.test.skip=true -Djapicmp.skip=true package <nul 1>&2
  if errorlevel 1 exit /b 2
)
call "%TOP%target\parlor\parlor.cmd" %*
exit /b %ERRORLEVEL%
