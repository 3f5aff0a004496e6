// What .config/tsup.config.ts supplies to a browser bundle.
declare const PACKAGE_NAME: string;

declare module '*.css' {
  const text: string;
  export default text;
}
