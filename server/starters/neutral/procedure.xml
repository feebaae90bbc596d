<document>
<title>Replace the Filter</title>
<paragraph>Replace the filter twice a year.</paragraph>
<paragraph>You need a new filter and a cloth.</paragraph>
<caution>
<paragraph><bold>Caution:</bold> The water may be hot.</paragraph>
</caution>
<paragraph>To replace the filter:</paragraph>
<numbered-list>
<item><paragraph>Close the <bold>inlet</bold> valve.</paragraph></item>
<item><paragraph>Stop the pump:</paragraph>
<code-block>pump stop</code-block></item>
<item><paragraph>Open the housing.</paragraph>
<numbered-list>
<item><paragraph>Turn the cap to the left.</paragraph></item>
<item><paragraph>Lift it off.</paragraph>
<code-block>cap: open</code-block></item>
<item><paragraph>Lay it on the cloth.</paragraph></item>
</numbered-list></item>
<item><paragraph>Put in the new filter.</paragraph>
<paragraph>The arrow points down.</paragraph>
<note>
<paragraph><bold>Note:</bold> Do not touch the mesh.</paragraph>
</note></item>
<item><paragraph>Edit <code>service.log</code> and add these lines:</paragraph>
<code-block>filter = new
by = <italic>name</italic></code-block>
<paragraph>The pump reads them at its next start.</paragraph></item>
<item><paragraph>Choose a speed:</paragraph>
<bullet-list>
<item><paragraph><code>low</code> for a flat</paragraph></item>
<item><paragraph><code>high</code> for a house</paragraph></item>
</bullet-list></item>
<item><paragraph>Open the valve.</paragraph></item>
</numbered-list>
<paragraph>The lamp turns green. Go on with <link href="https://example.org/bleed">Bleeding the pipes</link>.</paragraph>
</document>
