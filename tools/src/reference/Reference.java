import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.xml.parsers.SAXParserFactory;
import javax.xml.transform.Source;
import javax.xml.transform.sax.SAXSource;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import net.sf.saxon.s9api.*;
import net.sf.saxon.s9api.streams.Steps;
import org.xml.sax.*;
import org.xml.sax.helpers.DefaultHandler;

/**
 * The official PINT-AE stylesheets on Saxon-HE, and the UBL schema on the JDK's Xerces.
 * Each line of input is "judge BASE64" or "time BASE64 MILLISECONDS", and gets one line of JSON.
 */
public class Reference {
  static final String SVRL = "http://purl.oclc.org/dsdl/svrl";
  static final String UBL = "urn:oasis:names:specification:ubl:schema:xsd:";
  static final Map<String, String> PREFIXES = Map.of(
      UBL + "Invoice-2", "ubl", UBL + "CreditNote-2", "cn", UBL + "CommonAggregateComponents-2", "cac",
      UBL + "CommonBasicComponents-2", "cbc", UBL + "CommonExtensionComponents-2", "ext");

  final Processor saxon = new Processor(false);
  final Xslt30Transformer billing, selfBilling, aligned;
  final XMLReader reader;
  boolean xsdValid;

  Reference(File billingZip, File selfBillingZip, File schemas) throws Exception {
    saxon.getUnderlyingConfiguration().setErrorReporterFactory(configuration -> error -> {});
    billing = stylesheet(billingZip, "PINT-UBL-validation-preprocessed");
    selfBilling = stylesheet(selfBillingZip, "PINT-UBL-validation-preprocessed");
    aligned = stylesheet(billingZip, "PINT-jurisdiction-aligned-rules");
    SAXParserFactory parsers = SAXParserFactory.newDefaultNSInstance();
    parsers.setSchema(SchemaFactory.newDefaultInstance().newSchema(new Source[] {
      new StreamSource(new File(schemas, "maindoc/UBL-Invoice-2.1.xsd")),
      new StreamSource(new File(schemas, "maindoc/UBL-CreditNote-2.1.xsd")),
    }));
    reader = parsers.newSAXParser().getXMLReader();
    // The rules must see the text as it was sent, not as the schema's types would trim it.
    reader.setFeature("http://apache.org/xml/features/validation/schema/normalized-value", false);
    reader.setErrorHandler(new DefaultHandler() {
      @Override public void error(SAXParseException problem) { xsdValid = false; }
    });
  }

  Xslt30Transformer stylesheet(File zip, String name) throws SaxonApiException {
    String url = "jar:" + zip.toURI() + "!/trn-invoice/schematron/" + name + ".xslt";
    XsltCompiler compiler = saxon.newXsltCompiler();
    compiler.setErrorReporter(styleWarning -> {});
    return compiler.compile(new StreamSource(url)).load30();
  }

  XdmNode parse(byte[] xml) throws SaxonApiException {
    return saxon.newDocumentBuilder().build(new SAXSource(reader, new InputSource(new ByteArrayInputStream(xml))));
  }

  /** One parse serves the schema and both rule layers, which is the fastest way to run them. */
  String judge(byte[] xml) {
    List<String> findings = new ArrayList<>();
    boolean error = false;
    xsdValid = true;
    try {
      XdmNode document = parse(xml);
      if (xsdValid) {
        error |= !run(isSelfBilled(document) ? selfBilling : billing, document, findings);
        error |= !run(aligned, document, findings);
      }
    } catch (SaxonApiException malformed) {
      xsdValid = false;
    }
    return "{\"xsdValid\":" + xsdValid + ",\"error\":" + error + ",\"findings\":[" + String.join(",", findings) + "]}";
  }

  static boolean isSelfBilled(XdmNode document) {
    return document.select(Steps.path("*", "CustomizationID"))
        .anyMatch(id -> id.getStringValue().trim().startsWith("urn:peppol:pint:selfbilling-1@ae-1"));
  }

  /** False when the layer stops with an evaluation error. */
  static boolean run(Xslt30Transformer layer, XdmNode document, List<String> findings) {
    XdmDestination report = new XdmDestination();
    try {
      layer.applyTemplates(document, report);
    } catch (SaxonApiException | SaxonApiUncheckedException aborted) {
      return false;
    }
    report.getXdmNode().select(Steps.descendant(SVRL, "failed-assert")).forEach(failed -> findings.add(
        "{\"rule\":\"" + failed.attribute("id") + "\",\"location\":\"" + shorten(failed.attribute("location")) + "\"}"));
    return true;
  }

  static String shorten(String location) {
    for (var known : PREFIXES.entrySet()) {
      location = location.replaceAll("\\*:([^\\[]+)\\[namespace-uri\\(\\)='" + known.getKey() + "'\\]", known.getValue() + ":$1");
    }
    return location;
  }

  /** The median milliseconds of the runs that fit in the budget, and of at least three. */
  double time(byte[] xml, long budgetMillis) {
    List<Long> runs = new ArrayList<>();
    long end = System.nanoTime() + budgetMillis * 1_000_000;
    while (runs.size() < 3 || System.nanoTime() < end) {
      long start = System.nanoTime();
      judge(xml);
      runs.add(System.nanoTime() - start);
    }
    Collections.sort(runs);
    return runs.get(runs.size() / 2) / 1e6;
  }

  public static void main(String[] arguments) throws Exception {
    Reference reference = new Reference(new File(arguments[0]), new File(arguments[1]), new File(arguments[2]));
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII));
    PrintStream output = new PrintStream(System.out, true, StandardCharsets.UTF_8);
    for (String line; (line = input.readLine()) != null; ) {
      String[] words = line.split(" ", -1);
      byte[] xml = Base64.getDecoder().decode(words[1]);
      output.println(words[0].equals("time") ? reference.time(xml, Long.parseLong(words[2])) : reference.judge(xml));
    }
  }
}
