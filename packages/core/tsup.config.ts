import { plugin, withParsers } from '../../.config/tsup.config.ts';

// `internal` is not published, so the types that come from it are inlined as its code is.
const paths = { '@dsh-claude/internal/*': ['../internal/src/*/index.ts', '../internal/src/*.ts'] };

export default withParsers({ ...plugin, dts: { compilerOptions: { paths } } });
