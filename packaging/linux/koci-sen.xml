<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-koci-sen">
    <comment>Cat’s Dream story</comment>
    <comment xml:lang="pl">Sen z gry Koci sen</comment>
    <sub-class-of type="application/zip"/>
    <icon name="koci-sen"/>
    <glob pattern="*.kocisen"/>
  </mime-type>
</mime-info>
