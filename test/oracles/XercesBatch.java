import java.io.File;
import javax.xml.XMLConstants;
import javax.xml.catalog.CatalogFeatures;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.Schema;
import javax.xml.validation.SchemaFactory;
import org.xml.sax.SAXParseException;

/**
 * Runs the JDK's Xerces, as xsd-schema-validator does, but on many files in one JVM and with a catalog.
 * Arguments: the schema, a catalog or "", and the files. Prints "file:line: message" for each invalid file.
 */
public class XercesBatch {
  public static void main(String[] args) throws Exception {
    SchemaFactory factory = SchemaFactory.newInstance(XMLConstants.W3C_XML_SCHEMA_NS_URI);
    factory.setProperty(XMLConstants.ACCESS_EXTERNAL_SCHEMA, "file");
    factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "file");
    if (!args[1].isEmpty()) {
      factory.setProperty(CatalogFeatures.Feature.FILES.getPropertyName(), new File(args[1]).toURI().toString());
      factory.setProperty(CatalogFeatures.Feature.RESOLVE.getPropertyName(), "continue");
    }
    Schema schema = factory.newSchema(new File(args[0]));
    for (int i = 2; i < args.length; i++) {
      try {
        schema.newValidator().validate(new StreamSource(new File(args[i])));
      } catch (SAXParseException error) {
        System.out.println(args[i] + ":" + error.getLineNumber() + ": " + error.getMessage().replace('\n', ' '));
      }
    }
  }
}
