import type { JSX } from 'preact';
import { LANGUAGE_ENTRIES, LANGUAGES, type Language } from '#shared/text/languages';
import { useServices } from '../../actions/services';
import { nameFontOf } from '../../theme/font';
import { Choice } from '../../widgets/choice';
import { useText } from '../../widgets/text';

function OwnName({ language }: { language: Language }): JSX.Element {
  return (
    <span lang={language} style={{ fontFamily: nameFontOf(language) }}>
      {LANGUAGE_ENTRIES[language].name}
    </span>
  );
}

/** The languages, each under its own name, so that it can be found from any other. */
export function LanguageChoice(): JSX.Element {
  const { saved, language } = useServices();
  const { t } = useText();

  function choose(choice: Language | 'system'): void {
    saved.changeSettings({ language: choice });
    // `--lang` overrides what was saved, but not a choice made in front of it.
    language.force(undefined);
  }

  return (
    <Choice<Language | 'system'>
      label={t('settings.language')}
      options={[
        ['system', t('settings.language-system')],
        ...LANGUAGES.map((code) => [code, <OwnName language={code} />] as const),
      ]}
      value={language.asked.value ?? 'system'}
      onChange={choose}
    />
  );
}
