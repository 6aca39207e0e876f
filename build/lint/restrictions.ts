/** A pattern of syntax that ESLint refuses, and what to do instead. */
export interface Restriction {
  selector: string;
  message: string;
}

/** Two words in a row, or a word that starts with a capital; but not the name of a key. */
const PROSE = String.raw`/(^|\s)[A-Za-z’']{2,}[,.:;!?]? [A-Za-z’']{2,}|^\s*(?!(Space|Enter|Escape|Tab|Delete|Backspace|Slash|Shift|Cmd|Key|Digit|Unidentified)$)[A-Z][a-z]+($|[\s,.:;!?…])|^[A-Z]{4,}[\s!]/`;

/** Where English is meant for developers or machines: errors, the log, classes and selectors. */
const NOT_FOR_PLAYERS = [
  'NewExpression[callee.name=/^(Range)?Error$/]',
  'CallExpression[callee.object.name=/^(console|log)$/]',
  'CallExpression[callee.property.name=/^(closest|querySelector|querySelectorAll)$/]',
  'JSXAttribute[name.name="class"]',
]
  .map((place) => `:not(${place} *)`)
  .join('');

const SHOWN =
  ':matches(JSXElement, JSXFragment, JSXAttribute[name.name=/^(aria-label|aria-valuetext|alt|label|placeholder|title)$/])';
const WORD = ':matches(Literal[value=/[a-z]/i], TemplateLiteral:has(> TemplateElement[value.raw=/[a-z]/i]))';
const CHOICE = ':matches(ConditionalExpression, LogicalExpression)';

/** Text for players that is not in the catalogue. */
export const TEXT_OUTSIDE_CATALOGUE: Restriction[] = [
  'JSXText[value=/[a-z]/i]',
  // A component may take a message's id, which its type then checks.
  'JSXOpeningElement[name.name=/^([a-z]|Button$|Choice$)/] > JSXAttribute[name.name=/^(aria-label|aria-valuetext|alt|label|placeholder|title)$/] > Literal[value=/[a-z]/i]',
  `${SHOWN} > JSXExpressionContainer > ${WORD}`,
  `${SHOWN} > JSXExpressionContainer > ${CHOICE} > ${WORD}`,
  `:matches(Literal[value=${PROSE}], TemplateElement[value.raw=${PROSE}])${NOT_FOR_PLAYERS}`,
].map((selector) => ({ selector, message: 'Text for players belongs in assets/text/en.json.' }));

/** Imports that the dependency checker cannot follow. */
export const HIDDEN_IMPORTS: Restriction[] = [
  'ImportExpression[source.type!="Literal"]',
  String.raw`CallExpression[callee.object.type="MetaProperty"][arguments.0.value!=/^(\.\u002Fmodes\u002F\*\u002F|(\.\.\u002F)+assets\u002F)/]`,
].map((selector) => ({
  selector,
  message: 'Name the file: a pattern is only for assets and for a game’s modes.',
}));

/** State that would outlive whatever `main.tsx` makes. */
export const MODULE_STATE: Restriction[] = [
  'VariableDeclaration[kind="let"]',
  'VariableDeclaration > VariableDeclarator > CallExpression[callee.name=/^(signal|computed)$/]',
].map((declaration) => ({
  selector: `:matches(Program, ExportNamedDeclaration) > ${declaration}`,
  message: 'Keep changing state in an object, and hand that to what needs it.',
}));
