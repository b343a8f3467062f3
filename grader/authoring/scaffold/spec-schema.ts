import * as z from 'zod';
import { specSchema } from '../../course/schema.ts';

/** Where the first line of a spec tells an editor to look. */
export const SPEC_SCHEMA_FILE = 'docs/spec.schema.json';

/** Draft 7 is the one that editors' YAML support reads in full. */
export const specJsonSchema = (): object => z.toJSONSchema(specSchema, { io: 'input', target: 'draft-7' });
