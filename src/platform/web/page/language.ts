// For engine/base/language.hpp and platform/decode.hpp, with tables from the desktop's ICU.

import { alphabets, languages, rightToLeft } from "languages";

function localeOf(tag: string): Intl.Locale | undefined {
  try {
    return tag ? new Intl.Locale(tag) : undefined;
  } catch {
    return undefined;
  }
}

export function isLanguage(tag: string): boolean {
  return languages.includes(localeOf(tag)?.language ?? "");
}

export function inCapitals(text: string, tag: string): string {
  const locale = localeOf(tag);
  return (locale ? text.toLocaleUpperCase(locale.language) : text.toUpperCase()).normalize();
}

export function inSmallLetters(text: string, tag: string): string {
  const locale = localeOf(tag);
  return (locale ? text.toLocaleLowerCase(locale.language) : text.toLowerCase()).normalize();
}

export function withoutAccents(text: string): string {
  return text
    .normalize("NFD")
    .replace(/(?!\p{Letter})\p{Diacritic}/gu, "")
    .normalize();
}

export function alphabetOf(tag: string): string[] {
  const locale = localeOf(tag);
  if (!locale) return [];
  const { language, script } = locale.maximize();
  const names = [
    locale.baseName,
    `${language}-${locale.script}`,
    `${language}-${script}`,
    language,
  ];
  return [...(names.map((name) => alphabets[name]).find((it) => it !== undefined) ?? "")];
}

export function isRightToLeft(tag: string): boolean {
  return rightToLeft.includes(localeOf(tag)?.maximize().script ?? "");
}

export function decode(bytes: Int8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes.slice());
  } catch {
    return undefined;
  }
}
