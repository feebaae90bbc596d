<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE procedure SYSTEM "../schema/procedure.dtd">
<procedure id="dosing-pump-diaphragm">
  <title>Replacing the dosing pump diaphragm</title>
  <purpose>
    <para>Replace the diaphragm once a year, and whenever liquid drips from the leak hole under the pump head.</para>
  </purpose>
  <warning><para>The pump handles sodium hypochlorite, which burns skin and eyes. Wear goggles, an apron and nitrile gloves.</para></warning>
  <warning><para>Never flush the head with acid. The mixture gives off chlorine gas.</para></warning>
  <parts>
    <title>Parts</title>
    <table>
      <thead>
        <tr><th>Stock number</th><th>Description</th><th>Quantity</th></tr>
      </thead>
      <tbody>
        <tr><td><partno>DP-3105</partno></td><td>Diaphragm, PTFE faced</td><td>1</td></tr>
        <tr><td><partno>CV-0207</partno></td><td>Check valve cartridge</td><td>2</td></tr>
        <tr><td><partno>OR-0615</partno></td><td>Valve O-ring, FKM</td><td>4</td></tr>
        <tr><td><partno>FS-0540</partno></td><td>Head screw, M5</td><td>4</td></tr>
      </tbody>
    </table>
  </parts>
  <stage>
    <title>Flushing the head</title>
    <steps>
      <step><action>Move the suction hose to a bucket of clean water.</action></step>
      <step><action>Hold down <control>PRIME</control> for <value>2 min</value>.</action></step>
      <step><action>Press <control>STOP</control>, close the discharge valve and open the bleed screw.</action></step>
    </steps>
  </stage>
  <stage>
    <title>Changing the diaphragm</title>
    <steps>
      <step><action>Select <control>SERVICE</control> on the keypad, which drives the diaphragm forward, and unplug the pump.</action></step>
      <step><action>Remove the head screws with a <tool>4 mm hex key</tool>.</action></step>
      <step>
        <action>Unscrew the old diaphragm by hand and screw on diaphragm <partno>DP-3105</partno>.</action>
        <caution><para>Do not grip the new diaphragm with <tool>pliers</tool>. One scratch in the facing will ruin it.</para></caution>
      </step>
      <step><action>Fit two cartridges <partno>CV-0207</partno> with their arrows pointing <emphasis>upwards</emphasis>.</action></step>
      <step><action>Tighten the screws crosswise to <value>4 N·m</value> with a <tool>torque screwdriver</tool>.</action></step>
    </steps>
    <figure>
      <graphic src="images/head-screws.svg" alt="Four screws numbered crosswise"/>
      <caption>The order of tightening</caption>
    </figure>
  </stage>
  <stage>
    <title>Checking the output</title>
    <steps>
      <step><action>Plug in the pump and press <control>START</control>.</action></step>
      <step><action>Collect the output in a <tool>measuring cylinder</tool> for <value>60 s</value>. You should have <value>125 mL</value>.</action></step>
    </steps>
    <note><para>The diaphragm settles. Tighten the screws again after <value>48 hours</value>.</para></note>
  </stage>
</procedure>
