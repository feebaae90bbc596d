import { describe, expect, it } from 'vitest';
import { loadClassifier, trainClassifier } from '../../server/src/classify/classifier';
import { CLASSIFIER_METHODS } from '../../server/src/classify/methods';
import { evaluateClasses } from '../../server/src/evaluate/classes';
import { heading, item, makeDocx } from '../make-docx';
import { read, topicExamples, TOPICS } from './topics';

const learn = async (examples) => loadClassifier(structuredClone(await trainClassifier(examples)));

describe('the classifier', () => {
  it.each(CLASSIFIER_METHODS)('types new topics by %s', async (method) => {
    const { count, accuracy } = await evaluateClasses(await topicExamples(), method, { test: await topicExamples(['boiler']) });
    expect([count, accuracy]).toEqual([3, 100]);
  });

  it('tells a task by its build, with no word in common', async () => {
    const classify = await learn(await topicExamples());
    expect(classify(await read('<h1>Lüfter tauschen</h1><ol><li>Strom abschalten<li>Deckel öffnen</ol>'))[0].label).toBe('task');
  });

  it('types a Word file from examples in HTML', async () => {
    const classify = await learn(await topicExamples());
    const file = makeDocx(heading(1, 'Cleaning a tank') + item('Drain it.', 2) + item('Rinse it.', 2));
    expect(classify(await read(file, '/tank.docx'))[0].label).toBe('task');
  });

  it('gives probabilities, and doubts what is like no example', async () => {
    const classify = await learn(await topicExamples());
    const [clear, odd] = [classify(await read(TOPICS.task('fan'))), classify(await read('<pre>x := y</pre>'))];
    expect(clear.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1);
    expect(clear[0].probability).toBeGreaterThan(0.85);
    expect(odd[0].probability).toBeLessThan(0.6);
  });

  it('learns from one example of each class, and is not sure', async () => {
    const [best] = (await learn(await topicExamples(['pump'])))(await read(TOPICS.reference('fan')));
    expect(best.label).toBe('reference');
    expect(best.probability).toBeLessThan(0.8);
  });

  it('classifies a script without spaces', async () => {
    const texts = { weather: ['今日は雨が降ります', '明日は雪が降ります'], food: ['昼に寿司を食べます', '夜に蕎麦を食べます'] };
    const examples = Object.entries(texts).flatMap(([label, lines]) => lines.map(async (line) => ({ label, document: await read(`<p>${line}`) })));
    expect((await learn(await Promise.all(examples)))(await read('<p>朝に卵を食べた'))[0].label).toBe('food');
  });

  it('answers the only class that it knows', async () => {
    const document = await read(TOPICS.task('fan'));
    expect((await learn([{ label: 'task', document }]))(document)).toEqual([{ label: 'task', probability: 1 }]);
  });
});
