@echo off
rem Starts the game on the Java in runtime\.
"%~dp0runtime\bin\java.exe" --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow ^
    -Djava.awt.headless=true %KEEL_JAVA_OPTS% ^
    "-Dkeel.game.folder=%~dp0." -Dkeel.game.launcher=@NAME@ -cp "%~dp0lib\*" @MAIN@ %*
exit /b %ERRORLEVEL%
