<manual xmlns="urn:example:manual" xmlns:l="urn:example:links" xml:lang="en" edition="2">
  <about><issued>2024-02-29</issued><owner>Workshop</owner></about>
  <section id="drain">
    <title>Drain the <term>pump</term></title>
    <para>Close the valve, then see <link target="refill"/> or <link l:href="https://example.org/pumps">the maker's page</link>.</para>
    <warning level="high"><para>The oil is hot.</para></warning>
    <steps time="PT20M"><step>Remove the plug.</step><step>Wait.</step><step>Fit the plug.</step></steps>
    <section id="refill">
      <title>Refill</title>
      <parts sizes="8 10 auto">
        <part code="AB-123"><name>Seal</name><quantity unit="piece">2</quantity></part>
        <part code="CD-456"><name>Oil</name><quantity unit="litre">1.25</quantity></part>
      </parts>
    </section>
  </section>
</manual>
