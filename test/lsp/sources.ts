/** A page like those of the sample, of at least this many leaves. */
export function longProcedure(leaves: number): string {
  const stage = (number: number) => `<h2>Servicing pump ${number}</h2>
<p class="red"><b>WARNING:</b> Lock out pump ${number} before you open it.</p>
<ol>
  <li>Press <b>STOP</b> and close valve ${number}.</li>
  <li>Undo the cover with a <i>torque wrench</i>.</li>
  <li>Fit gasket <tt>GK-${1000 + number}</tt> and tighten the bolts.</li>
</ol>`;
  const stages = Array.from({ length: Math.ceil(leaves / 5) }, (_, index) => stage(index + 1));
  return `<!DOCTYPE html>
<style>body { font-family: Arial, sans-serif; font-size: 10pt } .red { border: 2px solid #cc0000; padding: 4pt }</style>
<h1>Overhauling the line</h1>
<p>Service every pump once a year.</p>
${stages.join('\n')}
<p>The overhaul is complete.</p>
`;
}
