import { shortHash } from '../../files/hash.ts';
import { needsItsOrder } from './arrange.ts';
import type { Topic } from './item.ts';
import type { Job, Written } from './job.ts';
import { collectingInto, Portable } from './portable.ts';
import { qtiItem } from './qti-item.ts';
import { branch, escapeXml, leaf, xmlFile, type Xml } from './xml.ts';
import { zipOf } from './zip.ts';

/** Canvas's name for the package's root, `$IMS-CC-FILEBASE$`, as it stands in an address. */
const FILE_BASE = '%24IMS-CC-FILEBASE%24';

/** A package with one quiz for each topic. */
export function toQti(job: Job): Written {
  const media = new Map<string, Uint8Array>();
  const address = collectingInto(media, job, (url) => `${FILE_BASE}/${url}`);
  const files = new Map<string, string>();
  const quizzes = job.topics.flatMap((topic) => {
    const id = `quiz${shortHash([topic.card.slug], 12).toLowerCase()}`;
    const [questions, settings] = [`${id}/${id}.xml`, `${id}/assessment_meta.xml`];
    const items = job.losses.each(topic, (item) => qtiItem(item, new Portable(item, address), job));
    const assessment = branch('assessment', [branch('section', items, { ident: 'root_section' })], {
      ident: id,
      title: topic.card.title,
    });
    files.set(
      questions,
      xmlFile(
        branch('questestinterop', [assessment], {
          xmlns: 'http://www.imsglobal.org/xsd/ims_qtiasiv1p2',
        }),
      ),
    );
    files.set(settings, xmlFile(settingsOf(topic, id)));
    return [
      resource(
        id,
        'imsqti_xmlv1p2',
        questions,
        leaf('dependency', '', { identifierref: `${id}_meta` }),
      ),
      resource(
        `${id}_meta`,
        'associatedcontent/imscc_xmlv1p1/learning-application-resource',
        settings,
      ),
    ];
  });
  const pictures = [...media.keys()].map((path, index) =>
    resource(`media${index + 1}`, 'webcontent', path),
  );
  const manifest = branch(
    'manifest',
    [
      branch('metadata', [leaf('schema', 'IMS Content'), leaf('schemaversion', '1.1.3')]),
      leaf('organizations'),
      branch('resources', [...quizzes, ...pictures]),
    ],
    {
      identifier: `quizmill${shortHash([...files.keys()], 12)}`,
      xmlns: 'http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1',
    },
  );
  return {
    data: zipOf(
      new Map<string, string | Uint8Array>([
        ['imsmanifest.xml', xmlFile(manifest)],
        ...files,
        ...media,
      ]),
    ),
  };
}

function resource(identifier: string, type: string, href: string, ...more: Xml[]): Xml {
  return branch('resource', [leaf('file', '', { href }), ...more], { identifier, type, href });
}

/** Canvas shuffles the options of all a quiz's questions, or of none. */
function settingsOf({ card, items }: Topic, identifier: string): Xml {
  return branch(
    'quiz',
    [
      leaf('title', card.title),
      leaf('description', escapeXml(card.description)),
      leaf('shuffle_answers', String(!items.some(({ challenge }) => needsItsOrder(challenge)))),
      leaf('quiz_type', 'assignment'),
    ],
    { identifier, xmlns: 'http://canvas.instructure.com/xsd/cccv1p0' },
  );
}
