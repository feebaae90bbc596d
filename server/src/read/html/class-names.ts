/** Names that an exporter makes up, and that differ from one export to the next or say nothing. */
const GENERATED = new RegExp(
  '^(' +
    [
      'c\\d+|lst-kix_.*|li-bullet-\\d+|start|doc-content', // Google Docs
      '(P|T|fr|gr|Sect)\\d+|Table\\d+(_\\w+)?|(paragraph|text)-[PT]\\d+|western|cjk|ctl|Standard|odfLiEnd|Internet_20_link', // LibreOffice
      'SpellE|GramE|(Word)?Section\\d+|Mso(Normal(Table)?|Hyperlink)|msoIns|Apple-.*', // Word
      'hcp\\d+|whs\\d+', // RoboHelp
    ].join('|') +
    ')$',
);

/** The style names in a `class` attribute, spelled as their authoring tool shows them. */
export function styleName(classes: string | undefined): string {
  if (!classes) return '';
  return classes
    .split(/\s+/)
    .map((name) => name.replace(/CxSp(First|Middle|Last)$/, ''))
    .filter((name) => name && !GENERATED.test(name))
    .map((name) => (/^Mso[A-Z]/.test(name) ? name.slice(3).replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ') : name.replaceAll('_20_', ' ')))
    .join(' ');
}
