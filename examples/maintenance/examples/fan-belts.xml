<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE procedure SYSTEM "../schema/procedure.dtd">
<procedure id="fan-belts">
  <title>Replacing the extract fan belts</title>
  <purpose>
    <para>Replace the belts when they are cracked or glazed, or when the motor has reached the end of its slide rails.</para>
    <para>Always change <emphasis>all three</emphasis> belts together, because a new belt beside worn ones carries the whole load.</para>
  </purpose>
  <warning><para>A draught in the duct can turn the fan while the power is off. Wedge the impeller before you touch the pulleys.</para></warning>
  <parts>
    <title>Parts</title>
    <table>
      <thead>
        <tr><th>Stock number</th><th>Description</th><th>Quantity</th></tr>
      </thead>
      <tbody>
        <tr><td><partno>VB-1600</partno></td><td>Wedge belt, SPA 1600</td><td>3</td></tr>
        <tr><td><partno>FS-0812</partno></td><td>Captive screw for the guard</td><td>4</td></tr>
      </tbody>
    </table>
  </parts>
  <stage>
    <title>Removing the old belts</title>
    <steps>
      <step><action>Set the selector to <control>HAND</control>, press <control>STOP</control> and lock the isolator.</action></step>
      <step><action>Take off the guard with a <tool>13 mm socket</tool>.</action></step>
      <step>
        <action>Slacken the four motor bolts and wind the motor towards the fan.</action>
        <caution><para>Never lever a belt over the rim of a pulley. This breaks the cords inside it.</para></caution>
      </step>
      <step><action>Lift off the belts and clean the grooves with a <tool>wire brush</tool>.</action></step>
    </steps>
  </stage>
  <stage>
    <title>Fitting and tensioning</title>
    <para>The pulleys must be in line before you set the tension.</para>
    <figure>
      <graphic src="images/belt-tension.svg" alt="A belt pressed down at mid-span"/>
      <caption>Measuring the deflection</caption>
    </figure>
    <steps>
      <step><action>Fit three belts <partno>VB-1600</partno> from the same batch.</action></step>
      <step><action>Lay a <tool>straight edge</tool> across both pulleys. The gap must be less than <value>1 mm</value>.</action></step>
      <step><action>Wind the motor back until a force of <value>25 N</value> on the <tool>tension gauge</tool> deflects each belt by <value>8 mm</value>.</action></step>
      <step>
        <action>Tighten the motor bolts to <value>70 N·m</value> and refit the guard.</action>
        <note><para>New belts stretch. Check the tension again after <value>24 hours</value> of running.</para></note>
      </step>
      <step><action>Return the selector to <control>AUTO</control>.</action></step>
    </steps>
  </stage>
</procedure>
