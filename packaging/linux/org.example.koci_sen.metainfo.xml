<?xml version="1.0" encoding="UTF-8"?>
<!-- The validator demands an id with a domain, and a homepage. See docs/packaging.md. -->
<component type="desktop-application">
  <id>org.example.koci_sen</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Cat’s Dream</name>
  <name xml:lang="pl">Koci sen</name>
  <summary>Follow a cat through a dream and write its story</summary>
  <summary xml:lang="pl">Idź za kotem przez sen i spisz swoją opowieść</summary>
  <description>
    <p>An unofficial companion for Cat’s Dream, a solo storytelling card game by Tobie Abad. The app deals the cards and keeps the rules, and you write what happens in a journal. A finished dream can be printed as a book, or saved as a PDF or an e-book.</p>
    <p xml:lang="pl">Nieoficjalny program do gry Koci sen, jednoosobowej karcianej gry w opowiadanie, której autorem jest Tobie Abad. Program rozdaje karty i pilnuje zasad, a ty zapisujesz w dzienniku, co się dzieje. Ukończony sen możesz wydrukować jako książkę albo zapisać jako PDF lub e-book.</p>
  </description>
  <url type="homepage">https://example.org/</url>
  <launchable type="desktop-id">koci-sen.desktop</launchable>
  <provides>
    <binary>koci-sen</binary>
    <mediatype>application/x-koci-sen</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
