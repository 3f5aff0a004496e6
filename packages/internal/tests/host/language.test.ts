import { Context } from '@deepseek-ai/cordis';
import { afterEach, expect, test, vi } from 'vitest';
import { languageOf } from '../../src/host/index.ts';

afterEach(() => void vi.unstubAllGlobals());

const fail = () => {
  throw new Error('changed');
};

test.each([
  ['a choice on rc.8', { get: () => ({ preference: 'zh' }) }, 'en-US', 'zh'],
  ['a choice on 0.2', { describe: () => [{ ns: 'locale', value: { preference: 'zh' } }] }, 'en-US', 'zh'],
  ['a choice against the system', { get: () => ({ preference: 'en' }) }, 'zh-CN', 'en'],
  ['a language that we lack', { get: () => ({ preference: 'ja' }) }, 'zh-CN', 'en'],
  ['no choice', { get: () => ({}) }, 'zh-Hant-TW', 'zh'],
  ['no settings', undefined, 'zh-CN', 'zh'],
  ['settings that fail', { get: fail }, 'de-DE', 'en'],
])('the language with %s', (_, settings, system, language) => {
  vi.stubGlobal('navigator', { language: system });
  const ctx = new Context();
  if (settings) ctx.provide('settings', settings);

  expect(languageOf(ctx)).toBe(language);
});
