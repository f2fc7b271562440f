@echo off
rem Runs the keel command from the jars in ..\lib.
setlocal

for %%j in (java.exe) do set "KEEL_JAVA=%%~$PATH:j"
if defined JAVA_HOME set "KEEL_JAVA=%JAVA_HOME%\bin\java.exe"
if not exist "%KEEL_JAVA%" (
    echo keel: there is no java.exe. Fix: install a JDK, 17 or later, and put it on PATH or in JAVA_HOME 1>&2
    exit /b 1
)

"%KEEL_JAVA%" --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow -Djava.awt.headless=true ^
    %KEEL_JAVA_OPTS% -cp "%~dp0..\lib\*" dev.keel.cli.Keel %*
exit /b %ERRORLEVEL%
