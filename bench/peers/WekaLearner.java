import java.io.FileReader;
import java.util.Arrays;
import weka.classifiers.Classifier;
import weka.core.Instances;

/** Arguments: TRAIN.arff TEST.arff CLASSIFIER [OPTION...]. Prints the seconds, without reading, and each answer. */
public class WekaLearner {
  public static void main(String[] args) throws Exception {
    Instances training = read(args[0]), test = read(args[1]);
    Classifier classifier = Classifier.forName(args[2], Arrays.copyOfRange(args, 3, args.length));
    long started = System.nanoTime();
    classifier.buildClassifier(training);
    long trained = System.nanoTime();
    int[] predicted = new int[test.numInstances()];
    for (int row = 0; row < predicted.length; row++)
      predicted[row] = (int) classifier.classifyInstance(test.instance(row));
    long scored = System.nanoTime();
    System.out.printf(
        "{\"trainingSeconds\": %s, \"scoringSeconds\": %s, \"predicted\": %s}%n",
        (trained - started) / 1e9, (scored - trained) / 1e9, Arrays.toString(predicted));
  }

  static Instances read(String path) throws Exception {
    Instances table = new Instances(new FileReader(path));
    table.setClassIndex(table.numAttributes() - 1);
    return table;
  }
}
